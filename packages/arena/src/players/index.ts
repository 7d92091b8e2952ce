// A player is a solver of any kind, ready to play: built in, a user's module, or a program in any language.
export { shareEngineFlags } from "./module/engine-flags.js";
export { CODE_NAME } from "./named-files.js";
export * from "./open-player.js";
export * from "./packed-layout.js";
export type * from "./player.js";
export { isSharedFault } from "./shared-fault.js";
export * from "./solver-spec.js";
