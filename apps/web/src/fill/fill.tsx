import { type Signal, signal } from "@preact/signals";
import { Playback, SPEEDS, TaskRunner } from "@sweeplab/app";
import {
  type FillTrace,
  type FloodFill,
  generateLayout,
  type Layout,
  layoutOf,
  mapFromLayout,
  randomSeed,
  type Size,
  type Square,
} from "@sweeplab/core";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { platform, useApp } from "../app.js";
import { showError } from "../banner.js";
import { Button, SizeFields } from "../controls.js";
import { Panel } from "./panel.js";

const DENSITY = 0.06;
const FRAME_MS = 16;

interface Setup {
  readonly layout: Layout;
  readonly start: Square;
  readonly runsAtOnce?: boolean;
}

function dealt({ width, height }: Size, density: number, seed: number): Setup {
  const start: Square = [height >> 1, width >> 1];
  return {
    start,
    layout: generateLayout(
      { width, height, mines: Math.floor(density * width * height) },
      { firstClick: "opening", start, seed },
    ),
  };
}

const setup: Signal<Setup> = signal(dealt({ width: 14, height: 9 }, DENSITY, 3));

const runner = new TaskRunner(platform.startThread);

/** The fills of a setup once the worker has traced them, and their playback, which is drawn again at every step. */
function useTraces(
  { layout, start, runsAtOnce }: Setup,
  names: readonly FloodFill[],
): [readonly FillTrace[], Playback] {
  const [traces, setTraces] = useState<readonly FillTrace[]>([]);
  const playback = useRef(new Playback(1, platform.clock));
  const show = (found: readonly FillTrace[] | null): void => {
    if (found === null) return;
    const { speed } = playback.current;
    playback.current = new Playback(Math.max(1, ...found.map(({ order }) => order.length)), platform.clock);
    playback.current.speed = speed;
    if (!runsAtOnce || found.length === 0) playback.current.seek(0);
    setTraces(found);
  };
  useLayoutEffect(() => {
    show([]);
    runner.run("traceFills", layout, start, names).then(show, showError);
  }, [layout, start, names]);
  useEffect(() => {
    const timer = setInterval(() => playback.current.tick() && platform.onChange(), FRAME_MS);
    return () => clearInterval(timer);
  }, []);
  return [traces, playback.current];
}

export function Fill(): JSX.Element {
  useApp();
  const { layout, start } = setup.value;
  const [names, setNames] = useState<readonly FloodFill[]>(["recursive", "stack"]);
  const [isDrawing, setDrawing] = useState(false);
  const laysMines = useRef(1);
  const map = useMemo(() => mapFromLayout(layout), [layout]);
  const [traces, playback] = useTraces(setup.value, names);
  const { at: steps, length, speed } = playback;
  const peak = Math.max(1, ...traces.map((trace) => trace.peak));
  const control = (action: () => void): void => {
    action();
    platform.onChange();
  };
  const stopAt = (step: number): void => control(() => playback.seek(step));
  const change = (next: Setup): void => {
    setup.value = next;
  };
  const onStroke = ([row, col]: Square, isFirst: boolean): void => {
    const now = setup.value;
    const at = row * layout.width + col;
    if (isFirst) laysMines.current = isDrawing ? 1 - now.layout.mined[at] : 0;
    if (isDrawing ? String(now.start) === String([row, col]) : !isFirst) return;
    change({
      layout: layoutOf(layout, now.layout.mined.with(at, laysMines.current)),
      start: isDrawing ? now.start : [row, col],
      runsAtOnce: !isDrawing,
    });
  };

  return (
    <>
      <p>
        Opening an empty square opens its neighbours, and theirs. Both fills open the same squares: watch
        their order, and how much each keeps waiting.
      </p>
      <div class="card">
        <div class="row spread">
          <div class="row">
            <Button primary onClick={() => control(() => playback.togglePause())}>
              {playback.isPaused || steps === length ? "Run" : "Pause"}
            </Button>
            <Button onClick={() => stopAt(steps - 1)}>Back</Button>
            <Button onClick={() => stopAt(steps + 1)}>Step</Button>
            <label>
              {`Speed: ${SPEEDS[speed]} a second`}
              <input
                type="range"
                min={0}
                max={SPEEDS.length - 1}
                value={speed}
                onInput={(event) => control(() => playback.setSpeed(Number(event.currentTarget.value)))}
              />
            </label>
          </div>
          <fieldset class="row" aria-label="What a click does">
            <Button pressed={!isDrawing} onClick={() => setDrawing(false)}>
              Choose the square
            </Button>
            <Button pressed={isDrawing} onClick={() => setDrawing(true)}>
              Draw mines
            </Button>
          </fieldset>
          <div class="row">
            <SizeFields
              size={layout}
              least={4}
              onChange={(size) => change(dealt(size, DENSITY, randomSeed()))}
            />
            <Button onClick={() => change(dealt(layout, DENSITY, randomSeed()))}>Shuffle</Button>
            <Button onClick={() => change(dealt(layout, 0, 0))}>No mines</Button>
          </div>
        </div>
        <label>
          {`Step ${steps} of ${length}`}
          <input
            type="range"
            min={0}
            max={length}
            value={steps}
            onInput={(event) => stopAt(Number(event.currentTarget.value))}
          />
        </label>
      </div>
      <div class="pair always">
        {names.map((name, side) => (
          <Panel
            key={side ? "right" : "left"}
            {...{ name, map, start, steps, length, peak, onStroke }}
            trace={traces[side]}
            onName={(other) => setNames(names.with(side, other))}
          />
        ))}
      </div>
    </>
  );
}
