import { type Signal, signal } from "@preact/signals";
import { TaskRunner } from "@sweeplab/app";
import {
  clamp,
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
import { showError } from "../banner.js";
import { Button, SizeFields } from "../controls.js";
import { startWorker } from "../engine/start-worker.js";
import { Panel } from "./panel.js";

/** In steps a second. */
const SPEEDS: readonly number[] = [1, 2, 5, 10, 20, 50, 100, 300, 1000, 5000];
const DENSITY = 0.06;

interface Setup {
  readonly layout: Layout;
  readonly start: Square;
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

const runner = new TaskRunner(startWorker);

/** None until the worker has traced these fills. */
function useTraces({ layout, start }: Setup, names: readonly FloodFill[]): readonly FillTrace[] {
  const [traces, setTraces] = useState<readonly FillTrace[]>([]);
  useLayoutEffect(() => {
    setTraces([]);
    runner.run("traceFills", layout, start, names).then((found) => found && setTraces(found), showError);
  }, [layout, start, names]);
  return traces;
}

/** The step that is shown, which moves on by the clock while it runs. */
function useSteps(length: number, speed: number, isRunning: boolean): [number, (steps: number) => void] {
  const [steps, setSteps] = useState(0);
  useEffect(() => {
    if (!isRunning) return undefined;
    let last = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const passed = performance.now() - last;
      last += passed;
      setSteps((before) => Math.min(length, before + (speed * passed) / 1000));
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [length, speed, isRunning]);
  return [Math.min(length, Math.floor(steps)), setSteps];
}

export function Fill(): JSX.Element {
  const { layout, start } = setup.value;
  const [names, setNames] = useState<readonly FloodFill[]>(["recursive", "stack"]);
  const [isDrawing, setDrawing] = useState(false);
  const [speed, setSpeed] = useState(3);
  const [isRunning, setRunning] = useState(false);
  const laysMines = useRef(1);
  const map = useMemo(() => mapFromLayout(layout), [layout]);
  const traces = useTraces(setup.value, names);
  const length = Math.max(1, ...traces.map(({ order }) => order.length));
  const peak = Math.max(1, ...traces.map((trace) => trace.peak));
  const [steps, setSteps] = useSteps(length, SPEEDS[speed], isRunning && traces.length > 0);
  const isAtEnd = traces.length > 0 && steps === length;
  const stopAt = (wanted: number): void => {
    setRunning(false);
    setSteps(clamp(wanted, 0, length));
  };
  useEffect(() => {
    if (isAtEnd) setRunning(false);
  }, [isAtEnd]);
  const change = (next: Setup): void => {
    setup.value = next;
    stopAt(0);
  };
  const onStroke = ([row, col]: Square, isFirst: boolean): void => {
    const now = setup.value;
    const at = row * layout.width + col;
    if (isFirst) laysMines.current = isDrawing ? 1 - now.layout.mined[at] : 0;
    if (isDrawing ? String(now.start) === String([row, col]) : !isFirst) return;
    change({
      layout: layoutOf(layout, now.layout.mined.with(at, laysMines.current)),
      start: isDrawing ? now.start : [row, col],
    });
    setRunning(!isDrawing);
  };
  const run = (): void => {
    if (isAtEnd) setSteps(0);
    setRunning(!isRunning);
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
            <Button primary onClick={run}>
              {isRunning ? "Pause" : "Run"}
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
                onInput={(event) => setSpeed(Number(event.currentTarget.value))}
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
            onName={(other) => {
              setNames(names.with(side, other));
              stopAt(0);
            }}
          />
        ))}
      </div>
    </>
  );
}
