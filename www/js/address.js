// The address that the game is shared by.

/** It is null if the page has none that a friend could open, as in the single file or in another site's frame. */
export function publicUrl() {
  const published = document.querySelector("meta[name=public-url]")?.getAttribute("content")?.trim();
  if (!published && !isOwnSite()) return null;
  const address = (published || location.href).split(/[?#]/)[0];
  return /^https?:\/\//.test(address) ? address : null;
}

/** @param {string} fragment With no address that a friend could open, this is a code to paste on their own page. */
export const linkTo = (fragment) => `${publicUrl() ?? ""}#${fragment}`;

function isOwnSite() {
  try {
    return top?.location.origin === location.origin;
  } catch {
    return false;
  }
}
