export { ALPHA } from "./normal.js";
export * from "./paired.js";
export { isDecided, sequentialDifference, sequentialPValue } from "./sequential.js";
export { type Interval, wilsonInterval } from "./wilson.js";
