export {
  gamesToTell,
  gamesToTellBy,
  type PairedCounts,
  type PairedDifference,
  pairedDifference,
} from "./paired.js";
export { isDecided, sequentialPValue } from "./sequential.js";
export { ALPHA, type Interval, wilsonInterval } from "./wilson.js";
