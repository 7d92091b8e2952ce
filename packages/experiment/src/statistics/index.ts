export { ALPHA, type Interval, wilsonInterval } from "@sweeplab/core/intervals";
export * from "./paired.js";
export { isDecided, sequentialDifference, sequentialPValue } from "./sequential.js";
