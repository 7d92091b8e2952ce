export { ALPHA } from "./normal.js";
export {
  gamesOf,
  gamesToTell,
  gamesToTellBy,
  type PairedCounts,
  type PairedDifference,
  pairedDifference,
} from "./paired.js";
export { isDecided, sequentialPValue } from "./sequential.js";
export { type Interval, wilsonInterval } from "./wilson.js";
