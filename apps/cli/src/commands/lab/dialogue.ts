// The teaching lab's dialogue, to the letter.
import {
  type FloodFill,
  initMap,
  isValid,
  type Layout,
  type MineMap,
  mapFromLayout,
  openAt,
  PRESETS,
  printArray,
  randomSeed,
  uncoverAll,
} from "@sweeplab/core";
import { readLayoutFile } from "../../input.js";
import { note, print } from "../../output.js";
import { refuseFlags, usageError } from "../../request.js";
import { TypedLines } from "../../typed-lines.js";

const MOST_BOMBS: number = PRESETS.lab.width * PRESETS.lab.height;

/** NaN for a word that is no whole number, and null at the end of the input. */
async function askNumber(typed: TypedLines, prompt: string): Promise<number | null> {
  await print(prompt);
  const word = await typed.word();
  return word === null ? null : /^[+-]?\d+$/.test(word) ? Number(word) : Number.NaN;
}

async function askBombs(typed: TypedLines, layout: Layout | null): Promise<number | null> {
  for (;;) {
    const bombs = await askNumber(typed, "Number of Bomb(s): ");
    if (bombs === null || (layout ? bombs === layout.mines : bombs >= 0 && bombs <= MOST_BOMBS)) return bombs;
    await print(
      layout
        ? `This layout has ${layout.mines} bomb(s).\n`
        : `The number of bombs must be from 0 to ${MOST_BOMBS}.\n`,
    );
  }
}

async function openSquares(typed: TypedLines, map: MineMap, fill: FloodFill): Promise<void> {
  for (;;) {
    const row = await askNumber(typed, "Row (invalid to exit) : ");
    const col = await askNumber(typed, "Column (invalid to exit) : ");
    await print("\n");
    if (row === null || col === null || !isValid(map, row, col)) return;
    const opened = openAt(map, row, col, fill);
    const remark = opened < 0 ? "Boom! Ouch!\n" : `${opened} Squares Opened\n`;
    await print(`${printArray(map)}${remark}\n`);
    if (opened < 0) return;
  }
}

export interface DialogueRequest {
  readonly seed?: number;
  readonly layout?: string;
  readonly fill?: FloodFill;
}

export async function playDialogue(request: DialogueRequest): Promise<void> {
  const { layout: path, fill = "stack", seed = randomSeed() } = request;
  if (path === "-") throw usageError("The lab reads its moves from stdin, so --layout must be a file.");
  if (path !== undefined) refuseFlags(request, ["seed"], "--layout");
  const layout = path === undefined ? null : await readLayoutFile(path);
  if (layout === null && request.seed === undefined)
    note(`Seed ${seed}. To replay this board: sweeplab lab --seed ${seed}`);
  const typed = new TypedLines();
  try {
    const mines = await askBombs(typed, layout);
    await print("\n");
    if (mines !== null) {
      const map = layout ? mapFromLayout(layout) : initMap({ ...PRESETS.lab, mines }, { seed });
      await print(printArray(map));
      await openSquares(typed, map, fill);
      uncoverAll(map);
      await print(`Map Uncovered.\n\n${printArray(map)}`);
    }
    await print("Program Terminated. Bye Bye!\n");
  } finally {
    typed.close();
  }
}
