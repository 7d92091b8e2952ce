import { COVERED, isValid, type Square } from "@sweeplab/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../board/board.js";
import { Legend, ODDS } from "../board/legend.js";
import { accentsOf, type Look } from "../board/look.js";
import { Button, Card, NumberField, SizeFields } from "../controls.js";
import { errands, quick, slow } from "../engine/lane.js";
import { useAnswer } from "../engine/use-answer.js";
import { LONGEST_SIDE } from "../limits.js";
import { OpenButtons } from "../open.js";
import {
  EXAMPLE,
  future,
  isPosition,
  load,
  past,
  redo,
  resize,
  type Sign,
  setMines,
  setSquare,
  signAt,
  state,
  undo,
} from "./editor.js";
import { Export } from "./export.js";
import { Findings } from "./findings.js";
import { Picture } from "./picture.js";
import { squareText } from "./words.js";

type Tool = Sign | "ask";

const TOOLS: readonly (readonly [Tool, string])[] = [
  ["ask", "Ask why"],
  ["covered", "Cover"],
  ["flag", "Flag"],
  ...Array.from({ length: 9 }, (_, number) => [number, String(number)] as const),
];
const KEYS = "Arrows move, 0 to 8 set a number, H covers, F flags, and Ctrl-Z undoes.";

function onUndoKey(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  if (
    !(event.ctrlKey || event.metaKey) ||
    !/^[zy]$/.test(key) ||
    (event.target as Element).matches("input, textarea")
  )
    return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
}

export function Analyse(): JSX.Element {
  const { draft, source } = state.value;
  const { width, height, squares } = draft;
  const position = isPosition(draft) ? draft : null;
  const [tool, setTool] = useState<Tool>("ask");
  const [pointed, setChosen] = useState<Square | null>(null);
  const [isExporting, setExporting] = useState(false);
  const hasPainted = useRef(false);
  const chosen = pointed && isValid(draft, ...pointed) ? pointed : null;
  const cursor = chosen ?? [0, 0];
  const isCovered = chosen !== null && squares[chosen[0] * width + chosen[1]] === COVERED;

  const counted = useAnswer(() => position && quick.ask("odds", position), [position]);
  const impossible = counted.now && "cause" in counted.now ? counted.now : null;
  // The last odds stand in for a moment, or every edit would flicker.
  const shown =
    position &&
    counted.last &&
    !("cause" in counted.last) &&
    counted.last.probabilities.length === squares.length
      ? counted.last
      : null;
  const sound = counted.now && !impossible ? position : null;
  const analysis = useAnswer(() => {
    slow.cancel();
    return sound && slow.ask("analyze", sound);
  }, [sound]).now;
  const explanation = useAnswer(
    () => (sound && isCovered ? errands.ask("explain", sound, cursor) : null),
    [sound, isCovered, ...cursor],
  ).now;

  useEffect(() => {
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, []);
  useEffect(() => {
    if (position === null) document.querySelector<HTMLElement>('input[name="Mines"]')?.focus();
  }, [position === null]);

  useEffect(() => setChosen(null), [source?.notes]);

  const flags = useMemo(() => new Set(draft.flags?.map(([row, col]) => row * width + col)), [draft]);
  const best = analysis?.best ? [[analysis.best.row, analysis.best.col] as const] : [];
  const accents = accentsOf(draft, {
    best,
    clue: explanation?.clues,
    doubt: source?.shot?.doubtful,
    conflict: impossible?.conflict,
  });
  const lookAt = (row: number, col: number): Look => {
    const at = row * width + col;
    if (squares[at] !== COVERED) return { face: squares[at], accent: accents.get(at) };
    return {
      face: flags.has(at) ? "flag" : "covered",
      risk: shown?.probabilities[at],
      accent: accents.get(at),
    };
  };
  const onKey = (key: string): boolean => {
    const sign = /^[0-8]$/.test(key) ? Number(key) : /^(h|delete|backspace)$/i.test(key) ? "covered" : null;
    if (sign !== null) setSquare(cursor, sign);
    if (sign !== null) setChosen(cursor);
    return sign !== null;
  };
  const onStroke = (square: Square, isFirst: boolean): void => {
    if (isFirst) hasPainted.current = false;
    if (tool !== "ask" && setSquare(square, tool, hasPainted.current)) hasPainted.current = true;
  };

  const board = (
    <Board
      size={draft}
      lookAt={lookAt}
      label={`The position. ${KEYS}`}
      cursor={cursor}
      showsCursor={chosen !== null}
      onCursor={setChosen}
      onKey={onKey}
      onStroke={onStroke}
      onClick={(click, square) =>
        click === "flag" &&
        setSquare(square, signAt(state.value.draft, square) === "flag" ? "covered" : "flag")
      }
    >
      <Legend entries={source?.shot ? [...ODDS, ["in doubt", { face: "covered", accent: "doubt" }]] : ODDS} />
    </Board>
  );

  return (
    <>
      <div class="row spread">
        <p>
          Paste or drop a screenshot, a file or a link anywhere, or edit the board. Nothing leaves your
          device.
        </p>
        <div class="row">
          <OpenButtons label="Open a file" />
          <Button disabled={position === null} onClick={() => setExporting(true)}>
            Export
          </Button>
        </div>
      </div>
      <div class="screen">
        <div class="card">
          <fieldset class="row" aria-label="What a click does">
            {TOOLS.map(([each, name]) => (
              <Button key={name} pressed={each === tool} onClick={() => setTool(each)}>
                {name}
              </Button>
            ))}
            <Button disabled={past.value.length === 0} onClick={undo}>
              Undo
            </Button>
            <Button disabled={future.value.length === 0} onClick={redo}>
              Redo
            </Button>
          </fieldset>
          {source?.shot ? (
            <div class={width > 20 ? "stack" : "pair"}>
              {board}
              <Picture shot={source.shot} />
            </div>
          ) : (
            board
          )}
          <output class="message">
            {explanation
              ? squareText(explanation, analysis)
              : isCovered && sound
                ? "Thinking…"
                : "Choose a covered square to see its proof, or how it ranks as a guess. Squares are named row,column."}
          </output>
        </div>
        <div class="stack">
          {position === null && (
            <p
              class="warning"
              role="alert"
            >{`How many mines does this ${width}x${height} board have in all, flagged ones included? Give the total under Mines.`}</p>
          )}
          {impossible && (
            <p class="alert" role="alert">
              {impossible.cause}
            </p>
          )}
          {source?.notes
            .filter((note) => !/^(Read|Dropped|Skipped) /.test(note))
            .map((note) => (
              <p key={note} class="warning">
                {note.replace("Give --mines", "Change Mines")}
              </p>
            ))}
          {shown && <Findings odds={shown} analysis={analysis} onChoose={setChosen} />}
          <Card title="Board">
            <div class="row">
              <SizeFields size={{ width, height }} onChange={resize} />
              <NumberField
                label="Mines"
                value={draft.mines}
                min={0}
                max={squares.length}
                onChange={setMines}
                isEager
              />
            </div>
            <div class="row">
              <Button onClick={() => load({ ...draft, squares: squares.map(() => COVERED), flags: [] })}>
                Cover all
              </Button>
              <Button onClick={() => load(EXAMPLE)}>Example</Button>
            </div>
            <p class="quiet">{`${source?.notes.find((note) => note.startsWith("Read ")) ?? ""} ${KEYS} Boards go up to ${LONGEST_SIDE}x${LONGEST_SIDE}.`}</p>
          </Card>
        </div>
      </div>
      {isExporting && position && <Export position={position} onClose={() => setExporting(false)} />}
    </>
  );
}
