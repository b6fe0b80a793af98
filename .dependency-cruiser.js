// Which of the page's modules may import which: main -> features -> ui, session -> board, input.
// `<flag-2048>` shares the last two, and nothing that belongs to the page.

export default {
  forbidden: [
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "features-keep-apart",
      comment: "A feature reaches another through `app.open`.",
      severity: "error",
      from: { path: "^www/js/features/([^/]+)" },
      to: { path: "^www/js/features/", pathNot: "^www/js/features/$1(/|$)" },
    },
    {
      name: "only-main-imports-features",
      severity: "error",
      from: { pathNot: "^www/js/(main\\.js|features/)" },
      to: { path: "^www/js/features/" },
    },
    {
      name: "the-board-stands-alone",
      comment: "Plain data goes in and intents come out. `page-board.js` and `page-input.js` join it to the page.",
      severity: "error",
      from: { path: "^www/js/(board|input)/" },
      to: { pathNot: "^www/js/(board/|input/|ui/dom\\.js)", reachable: true },
    },
    {
      name: "the-element-leaves-its-host-alone",
      comment: "The page's other modules touch its document or its storage.",
      severity: "error",
      from: { path: "^www/js/element/" },
      to: {
        path: "^www/js/",
        pathNot: "^www/js/(element/|board/|input/|(ui/dom|assets|language)\\.js)",
        reachable: true,
      },
    },
    { name: "nothing-imports-main", severity: "error", from: {}, to: { path: "^www/js/main\\.js" } },
  ],
};
