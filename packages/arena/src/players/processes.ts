// Running a user's code in a process that cannot outlive ours, for those who play no games with it.
export { Child, type Command, start as startGuarded } from "./child.js";
export { isFile } from "./is-file.js";
export { CODE_NAME, namedFiles } from "./named-files.js";
export { excerpt, FLOOD_LENGTH } from "./solver-output.js";
