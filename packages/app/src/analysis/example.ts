import { COVERED, type Position } from "@sweeplab/core";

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
export const EXAMPLE: Position = {
  width: ROWS[0].length,
  height: ROWS.length,
  mines: 26,
  squares: Int8Array.from(ROWS.join(""), (sign) => (sign === "H" ? COVERED : Number(sign))),
  flags: [],
};
