import { type Position, positionOfRows } from "@sweeplab/core";

const ROWS = [
  "HHHHHHHHHHHHHH",
  "HHHHHHHHHHHHHH",
  "HHHHHHHHHHHHHH",
  "HHH11122211HHH",
  "HHH10000001HHH",
  "HHH10001222HHH",
  "HHH10001HH4HHH",
  "HHH2101233HHHH",
  "HHHH101H113HHH",
  "HHH21011101HHH",
];

/** The position that the analyser starts with. No clue proves anything by itself, and a named pattern does. */
export const EXAMPLE: Position = { ...positionOfRows(ROWS, 26), flags: [] };
