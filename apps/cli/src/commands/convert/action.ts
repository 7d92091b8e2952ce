import { InputError } from "@sweeplab/core";
import {
  BOARD_KINDS,
  findBoard,
  LAYOUT_FORMATS,
  POSITION_FORMATS,
  writeLayout,
  writePosition,
} from "@sweeplab/formats";
import { READING_FLAGS, readBrought } from "../../brought.js";
import { STDIN } from "../../input.js";
import { checkLayoutOutput } from "../../layout-output.js";
import { note, print } from "../../output.js";
import { choice, readRequest } from "../../request.js";

const FLAGS = { ...READING_FLAGS, as: choice(BOARD_KINDS), format: choice(LAYOUT_FORMATS) };

export async function convert(path: string | undefined, flags: object): Promise<void> {
  const { format, ...options } = readRequest(FLAGS, flags);
  const board = await readBrought(path ?? STDIN, options, findBoard);
  if ("mined" in board) {
    if ((options.mines ?? board.mines) !== board.mines)
      note(`--mines has no effect: a layout shows its own, and this one has ${board.mines}.`);
    checkLayoutOutput(board, format ?? "grid");
    return print(writeLayout(board, format));
  }
  const known = POSITION_FORMATS.find((name) => name === (format ?? "mine"));
  if (known === undefined)
    throw new InputError(
      "usage",
      {},
      `--format ${format} holds only a layout, and this is a position. Use ${POSITION_FORMATS.join(", ")}.`,
    );
  return print(writePosition(board, known));
}
