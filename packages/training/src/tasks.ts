// What a training thread does.
export { collect } from "./collect.js";
export { scoreTrials } from "./score-trials.js";
