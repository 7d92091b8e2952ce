import { DRILL_PATTERNS, type DrillController, PATTERN_NAMES } from "@sweeplab/app";
import { PRESETS, type Square } from "@sweeplab/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { app, useApp } from "../app.js";
import { Board } from "../board/board.js";
import { accentsOf, type Look } from "../board/look.js";
import type { PointerAction } from "../board/pointer.js";
import { Button, Card, Choice } from "../controls.js";

const KEYS = "Arrows move, Space answers, F flags, and N goes to the next drill.";
const ANY = "any";
const DEPTHS = [ANY, "1", "2", "3", "4", "5", "6"] as const;
const BOARDS = Object.keys(PRESETS) as (keyof typeof PRESETS)[];

function FreshDrills(): JSX.Element {
  const [name, setName] = useState<string>(ANY);
  const [depth, setDepth] = useState<string>(ANY);
  const [board, setBoard] = useState<keyof typeof PRESETS>("intermediate");
  const pattern = DRILL_PATTERNS.find((each) => PATTERN_NAMES[each] === name);
  const hasDepth = pattern !== "guess" && pattern !== "mine-total";
  const start = (): void =>
    void app.drill([], {
      pattern,
      depth: hasDepth && depth !== ANY ? Number(depth) : undefined,
      board: PRESETS[board],
    });
  return (
    <Card title="Fresh drills">
      <div class="row">
        <Choice
          label="Pattern"
          value={name}
          choices={[ANY, ...Object.values(PATTERN_NAMES)]}
          onChange={setName}
        />
        {hasDepth && <Choice<string> label="Clues" value={depth} choices={DEPTHS} onChange={setDepth} />}
        <Choice label="Board" value={board} choices={BOARDS} onChange={setBoard} />
        <Button onClick={start}>Start</Button>
      </div>
    </Card>
  );
}

function Question({ drills }: { readonly drills: DrillController }): JSX.Element {
  useApp();
  const { board, answer, advice, odds, isBusy } = drills;
  const accents = accentsOf(board, {
    clue: advice.clues,
    best: advice.guess ? [advice.guess] : [],
    played: answer ? [answer.square] : [],
  });
  const lookAt = (row: number, col: number): Look => {
    const at = row * board.width + col;
    return {
      face: board.faceAt(row, col),
      risk: advice.safe.has(at) ? 0 : odds?.probabilities[at],
      accent: accents.get(at),
    };
  };
  const onClick = (click: PointerAction, square: Square): void => {
    if (click === "flag") drills.toggleFlag(square);
    else if (click === "open") void drills.choose(square);
  };
  const onKey = (key: string): boolean => {
    if (key.toLowerCase() === "n") void drills.next();
    return key.toLowerCase() === "n";
  };
  return (
    <div class="card">
      <div class="row spread figure">
        <span>{`Mines ${board.mines - board.flagCount}`}</span>
        <Button primary={answer !== null} disabled={isBusy} onClick={() => drills.next()}>
          {answer ? "Next drill" : "Skip"}
        </Button>
        <span>{`Right ${drills.right} of ${drills.answered}`}</span>
      </div>
      <output class="message">{drills.message}</output>
      <Board
        size={board}
        lookAt={lookAt}
        label={`The drill. ${KEYS}`}
        cursor={drills.cursor}
        onCursor={(square) => drills.moveCursor(square)}
        onClick={onClick}
        onKey={onKey}
      />
      <p class="quiet">{KEYS}</p>
    </div>
  );
}

export function Drill(): JSX.Element {
  const { drills } = useApp();
  return (
    <div class="screen">
      {drills && <Question drills={drills} />}
      <div class="stack">
        <Card title="Your own mistakes">
          <p>
            These are the positions in which you went wrong, from your newest game back. Fresh drills follow
            them, and what you miss comes back.
          </p>
          <div class="row">
            <Button onClick={() => app.drill()}>Drill my mistakes</Button>
          </div>
        </Card>
        <FreshDrills />
      </div>
    </div>
  );
}
