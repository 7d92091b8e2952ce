import { depthProfile, depthText, FILL_STATES, statesAfter } from "@sweeplab/app";
import {
  type FillTrace,
  FLOOD_FILLS,
  type FloodFill,
  HIDDEN_MINE,
  type MineMap,
  type Square,
} from "@sweeplab/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../board/board.js";
import { Legend } from "../board/legend.js";
import type { Look } from "../board/look.js";
import { Choice } from "../controls.js";

interface Props {
  readonly name: FloodFill;
  readonly map: MineMap;
  readonly start: Square;
  readonly trace: FillTrace | undefined;
  readonly steps: number;
  /** Both panels' charts are to these scales. */
  readonly length: number;
  readonly peak: number;
  readonly onName: (name: FloodFill) => void;
  readonly onStroke: (square: Square, isFirst: boolean) => void;
}

const STRETCHES = 240;
const ABOUT: Readonly<Record<FloodFill, string>> = {
  recursive:
    "Each empty square calls the fill again, and waits on the call stack until its neighbours are done.",
  stack: "Empty squares wait in a list, and the newest goes first. No call stack can run out.",
  queue: "Empty squares wait in a list, and the oldest goes first, so the opening grows in rings.",
  scanline: "A whole run of a row opens at once, and waits as one entry.",
};

/** One fill on the board, over a chart of its depth. */
export function Panel({
  name,
  map,
  start,
  trace,
  steps,
  length,
  peak,
  onName,
  onStroke,
}: Props): JSX.Element {
  const [cursor, setCursor] = useState(start);
  const states = trace && statesAfter(trace, map.squares.length, steps);
  const newest = trace && steps < trace.order.length ? trace.order[steps - 1] : undefined;
  const profile = trace ? depthProfile(trace, steps, length, STRETCHES) : [];
  const lookAt = (row: number, col: number): Look => {
    const at = row * map.width + col;
    if (map.squares[at] === HIDDEN_MINE) return { face: "mine" };
    if (!states?.[at]) return { face: "covered", accent: row === start[0] && col === start[1] && "best" };
    if (at === newest) return { face: 0, accent: "newest" };
    return { face: 0 - map.squares[at], accent: states[at] === FILL_STATES.waiting && "waiting" };
  };
  return (
    <section class="card" aria-label={`The ${name} fill`}>
      <div class="row spread">
        <Choice label="Fill" value={name} choices={FLOOD_FILLS} onChange={onName} />
        <b>{trace && depthText(trace, steps)}</b>
      </div>
      <svg
        class="chart"
        viewBox={`0 0 ${STRETCHES} ${peak}`}
        preserveAspectRatio="none"
        role="img"
        aria-label="Its depth, step by step"
      >
        <path d={`M0 ${peak}${profile.map((depth, at) => `V${peak - depth}H${at + 1}`).join("")}V${peak}z`} />
      </svg>
      <Board
        isSmall
        size={map}
        lookAt={lookAt}
        label={`The board of the ${name} fill. Arrows move, and Space uses the chosen tool.`}
        cursor={[Math.min(cursor[0], map.height - 1), Math.min(cursor[1], map.width - 1)]}
        onCursor={setCursor}
        onStroke={onStroke}
      >
        <Legend
          entries={[
            ["start", { face: "covered", accent: "best" }],
            ["newest", { face: 0, accent: "newest" }],
            ["waiting", { face: 0, accent: "waiting" }],
          ]}
        />
      </Board>
      {trace?.error && steps >= trace.order.length && <p class="alert">{`It ${trace.error}.`}</p>}
      <p class="quiet">{ABOUT[name]}</p>
    </section>
  );
}
