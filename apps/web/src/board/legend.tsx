import type { JSX } from "preact";
import { theme } from "../theme.js";
import type { Look } from "./look.js";
import { PALETTES } from "./palette.js";
import { drawSquare } from "./sprites.js";

const SIDE = 22;

export type LegendEntry = readonly [meaning: string, look: Look];

export const ODDS: readonly LegendEntry[] = [
  ["safe", { face: "covered", risk: 0 }],
  ["mine", { face: "covered", risk: 1 }],
  ["% risk", { face: "covered", risk: 0.25 }],
  ["best move", { face: "covered", accent: "best" }],
  ["proof", { face: 1, accent: "clue" }],
];

export function Legend({ entries }: { readonly entries: readonly LegendEntry[] }): JSX.Element {
  const palette = PALETTES[theme.value];
  const size = Math.round(SIDE * devicePixelRatio);
  const drawn =
    (look: Look) =>
    (canvas: HTMLCanvasElement | null): void => {
      if (canvas)
        drawSquare(
          Object.assign(canvas, { width: size, height: size }).getContext("2d") as CanvasRenderingContext2D,
          look,
          palette,
          size,
        );
    };
  return (
    <ul class="legend quiet" aria-label="Key">
      {entries.map(([meaning, look]) => (
        <li key={meaning + theme.value}>
          <canvas ref={drawn(look)} style={{ width: `${SIDE}px`, height: `${SIDE}px` }} />
          {meaning}
        </li>
      ))}
    </ul>
  );
}
