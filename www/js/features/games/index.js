/** @param {import("../../app.js").App} app */
export function install(app) {
  void app;
}
