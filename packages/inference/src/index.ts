// The Reasoner is the one way in. The rest is the words and parts that its answers come in.

export { type BackboneVerdict, markBackbone } from "./backbone/backbone.js";
export { binomial } from "./count/binomial.js";
export type { Counter } from "./count/counter.js";
export { type Branch, exactWhatIf } from "./count/exact-what-if.js";
export { JointChance } from "./count/joint-chance.js";
export * from "./count/layout-count.js";
export * from "./count/totals.js";
export type { WhatIf } from "./count/what-if.js";
export { NO_CLUE } from "./deduce/deducer.js";
export * from "./deduce/directions.js";
export * from "./deduce/knowledge.js";
export { Resampler } from "./draw/resampler.js";
export type { EndgameLimits, Solution } from "./endgame/endgame.js";
export { MAX_SQUARES } from "./endgame/layout-list.js";
export * from "./reasoner.js";
export * from "./settle-position.js";
