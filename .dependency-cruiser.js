// Which of the page's modules may import which: main -> features -> ui, board, session.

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
    { name: "nothing-imports-main", severity: "error", from: {}, to: { path: "^www/js/main\\.js" } },
  ],
};
