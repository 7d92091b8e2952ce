import { allCovered, EXAMPLE, type SquareValue, squareText, triedText } from "@sweeplab/app";
import { COVERED, type Notice, type Square } from "@sweeplab/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { app, useApp } from "../app.js";
import { Board } from "../board/board.js";
import { Legend, ODDS } from "../board/legend.js";
import { accentsOf, type Look } from "../board/look.js";
import { Button, Card, NumberField, SizeFields } from "../controls.js";
import { LONGEST_SIDE } from "../limits.js";
import { OpenButtons } from "../open.js";
import { wordsOf } from "../remedies.js";
import { Export } from "./export.js";
import { Findings } from "./findings.js";
import { Picture } from "./picture.js";
import { UnknownTotal } from "./unknown-total.js";

type Tool = SquareValue | "ask";

/** Notes that only say how a file was read. Any other is shown as a warning. */
const ROUTINE_NOTES: readonly Notice["code"][] = [
  "read-as",
  "dropped-labels",
  "skipped-text",
  "padded-rows",
  "kept-blanks",
];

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
  void (key === "y" || event.shiftKey ? app.analysis.redo() : app.analysis.undo());
}

export function Analyse(): JSX.Element {
  const editor = useApp().analysis;
  const { chosen, odds, analysis, explanation, error } = editor;
  const { draft, notes, screenshot } = editor.edited;
  const { width, height, squares } = draft;
  const [tool, setTool] = useState<Tool>("ask");
  const [isExporting, setExporting] = useState(false);
  const hasPainted = useRef(false);
  const cursor = chosen ?? [0, 0];
  const choose = (square: Square): void => void editor.choose(square);

  useEffect(() => {
    addEventListener("keydown", onUndoKey);
    return () => removeEventListener("keydown", onUndoKey);
  }, []);

  const flags = useMemo(() => new Set(draft.flags?.map(([row, col]) => row * width + col)), [draft]);
  const best = analysis?.best ? [[analysis.best.row, analysis.best.col] as const] : [];
  const accents = accentsOf(draft, {
    best,
    clue: explanation?.clues,
    doubt: screenshot?.doubtful,
    conflict: editor.conflict,
  });
  const lookAt = (row: number, col: number): Look => {
    const at = row * width + col;
    if (squares[at] !== COVERED) return { face: squares[at], accent: accents.get(at) };
    return {
      face: flags.has(at) ? "flag" : "covered",
      risk: odds?.probabilities[at],
      accent: accents.get(at),
    };
  };
  const onKey = (key: string): boolean => {
    if (!/^([0-8]|h|delete|backspace)$/i.test(key)) return false;
    editor.setSquare(cursor, /\d/.test(key) ? Number(key) : "covered");
    choose(cursor);
    return true;
  };
  const onStroke = (square: Square, isFirst: boolean): void => {
    if (isFirst) hasPainted.current = false;
    if (tool !== "ask" && editor.setSquare(square, tool, hasPainted.current)) hasPainted.current = true;
  };

  const chanceAfter = editor.tries
    ? triedText(editor.tries)
    : editor.canTry
      ? "Working out its chance to win…"
      : "";

  const board = (
    <Board
      size={draft}
      lookAt={lookAt}
      label={`The position. ${KEYS}`}
      cursor={cursor}
      showsCursor={chosen !== null}
      onCursor={choose}
      onKey={onKey}
      onStroke={onStroke}
      onClick={(click, square) => click === "flag" && editor.toggleFlag(square)}
    >
      <Legend entries={screenshot ? [...ODDS, ["in doubt", { face: "covered", accent: "doubt" }]] : ODDS} />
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
          <Button onClick={() => setExporting(true)}>Export</Button>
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
            <Button disabled={!editor.canUndo} onClick={() => editor.undo()}>
              Undo
            </Button>
            <Button disabled={!editor.canRedo} onClick={() => editor.redo()}>
              Redo
            </Button>
          </fieldset>
          {screenshot ? (
            <div class={width > 20 ? "stack" : "pair"}>
              {board}
              <Picture screenshot={screenshot} />
            </div>
          ) : (
            board
          )}
          <output class="message">
            {explanation
              ? `${squareText(explanation, analysis)} ${chanceAfter}`
              : editor.canExplain
                ? "Thinking…"
                : "Choose a covered square to see its proof, or how it ranks as a guess. Squares are named row,column."}
          </output>
        </div>
        <div class="stack">
          {error && (
            <p class="alert" role="alert">
              {wordsOf(error)}
            </p>
          )}
          {notes
            .filter(({ code }) => !ROUTINE_NOTES.includes(code))
            .map((note) => (
              <p key={note.text} class="warning">
                {wordsOf(note)}
              </p>
            ))}
          {odds && <Findings odds={odds} analysis={analysis} estimate={editor.estimate} onChoose={choose} />}
          {odds !== null && odds.density !== null && (
            <UnknownTotal
              size={draft}
              density={odds.density}
              preset={analysis?.ifPresetTotal ?? null}
              onTotal={(mines) => editor.setMines(mines)}
            />
          )}
          <Card title="Board">
            <div class="row">
              <SizeFields size={{ width, height }} onChange={(size) => editor.resize(size)} />
              <NumberField
                label="Mines"
                value={draft.mines}
                min={0}
                max={squares.length}
                onChange={(mines) => editor.setMines(mines)}
                onClear={() => editor.setMines(undefined)}
                isEager
              />
            </div>
            <div class="row">
              <Button onClick={() => editor.load({ draft: allCovered(draft) })}>Cover all</Button>
              <Button onClick={() => editor.load({ draft: EXAMPLE })}>Example</Button>
            </div>
            <p class="quiet">{`${notes.find(({ code }) => code === "read-as")?.text ?? ""} ${KEYS} Boards go up to ${LONGEST_SIDE}x${LONGEST_SIDE}.`}</p>
          </Card>
        </div>
      </div>
      {isExporting && <Export position={draft} onClose={() => setExporting(false)} />}
    </>
  );
}
