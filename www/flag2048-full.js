// Another name for flag2048.js, for programs that import this one.

export * from "./flag2048.js";
export { default } from "./flag2048.js";
