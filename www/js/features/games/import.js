/** @param {import("../../app.js").App} app */
export function open(app) {
  void app;
}
