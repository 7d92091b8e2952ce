import type { Board, Size, Square } from "../board.js";

/** Arguments, boards, and a person's games. */
export interface BoardCodes {
  /** Something went wrong through no fault of the input. */
  failure: object;
  /** The command's flags do not fit together, or a typed line is no command. */
  usage: object;
  "invalid-value": { name: string };
  "unknown-option": { names: string[] };
  "invalid-size": Size;
  "invalid-mine-count": Board;
  "missing-mine-count": Size;
  "mines-do-not-fit": { mines: number; most: number };
  "off-board": { square: Square };
}
