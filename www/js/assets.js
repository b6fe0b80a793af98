// Where the site's files come from. The single-file build replaces this module with one that holds
// them all.

/** @param {string} path From the site's root. */
export async function fetchAsset(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/** @param {string} path From the site's root. */
export const assetUrl = (path) => path;
