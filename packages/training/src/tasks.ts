// What a training thread does.
export { collect } from "./collect.js";
export { study } from "./study.js";
