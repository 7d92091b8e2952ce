import type { ShownBoard } from "@sweeplab/app";
import { type Face, formatGrid, type Layout, mapFromLayout, printArray, uncoverAll } from "@sweeplab/core";

const MARKS: Readonly<Partial<Record<Face, string>>> = {
  0: ".",
  flag: "F",
  "wrong-flag": "F",
  question: "?",
};

/** What the player sees, as the lab would print it, with `F` and `?` for marks. It gives away no mine. */
export function seenBoard(game: ShownBoard): string {
  return formatGrid(game, (row, col) => {
    const face = game.faceAt(row, col);
    return MARKS[face] ?? (typeof face === "number" ? String(face) : "X");
  });
}

export function answerBoard(layout: Layout): string {
  const map = mapFromLayout(layout);
  uncoverAll(map);
  return printArray(map);
}
