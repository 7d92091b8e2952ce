import { replayCommand } from "@sweeplab/app";
import type { Square } from "@sweeplab/core";
import { DEFAULT_SOLVER, SOLVER_NAMES, type SolverName } from "@sweeplab/solver";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { load } from "../analyse/editor.js";
import { Board } from "../board/board.js";
import { accentsOf, type Look } from "../board/look.js";
import type { Click } from "../board/pointer.js";
import { Button, Card, Choice } from "../controls.js";
import { reviewGame } from "../review/state.js";
import { NewGame } from "./new-game.js";
import { table } from "./table.js";
import { Times } from "./times.js";

const KEYS =
  "Arrows move, Space opens or chords, F flags, ? marks a doubt, T hints, P shows the odds, U undoes, Y redoes, and N deals a new game.";

const COMMANDS: Readonly<Record<string, () => unknown>> = {
  "?": () => table.play([["question", ...table.cursor]]),
  t: () => table.coach.giveHint(table.cursor),
  p: () => {
    table.coach.toggleOdds();
    table.redraw();
  },
  a: () => table.coach.playProved(),
  u: () => table.travel("undo"),
  y: () => table.travel("redo"),
  n: () => table.beginNext(),
  r: () => table.turnTo(table.session.retry()),
};

function onKey(key: string): boolean {
  const command = key.length === 1 ? COMMANDS[key.toLowerCase()] : undefined;
  command?.();
  return command !== undefined;
}

function Clock(): JSX.Element {
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.floor(table.session.seconds)), 100);
    return () => clearInterval(timer);
  }, []);
  const { game, seconds } = table.session;
  return (
    <span role="timer">{`${game.status === "playing" ? Math.floor(seconds) : seconds.toFixed(2)} s`}</span>
  );
}

/** The clock runs only while the game is in sight. */
function useSitting(): void {
  useEffect(() => {
    const done = new AbortController();
    const follow = (): void => (document.hidden ? table.leave() : table.session.resume());
    document.addEventListener("visibilitychange", follow, { signal: done.signal });
    addEventListener("pagehide", () => table.leave(), { signal: done.signal });
    table.session.resume();
    table.coach.follow();
    return () => {
      done.abort();
      table.leave();
    };
  }, []);
}

export function Play(): JSX.Element {
  const [solver, setSolver] = useState<SolverName>(DEFAULT_SOLVER);
  const [isFlagging, setFlagging] = useState(false);
  useSitting();
  // Reading it subscribes the screen to the table.
  void table.changes.value;
  const { session, coach } = table;
  const { game, origin } = session;
  const isOver = game.status !== "playing";
  const accents = accentsOf(game, { best: coach.guess ? [coach.guess] : [], clue: coach.clues });
  const odds = coach.showsOdds ? coach.hint?.probabilities : undefined;
  const lookAt = (row: number, col: number): Look => {
    const at = row * game.width + col;
    const face = game.faceAt(row, col);
    if (game.status === "won" && typeof face !== "number") return { face: "flag" };
    return { face, risk: coach.safe.has(at) ? 0 : odds?.[at], accent: accents.get(at) };
  };
  const onClick = (click: Click, square: Square): void => {
    const isNumber = typeof table.session.game.faceAt(...square) === "number";
    const swapped = click === "chord" || !isFlagging ? click : click === "open" ? "flag" : "open";
    if (table.isSolving) table.stopSolver();
    table.play([[isNumber && click === "open" ? "chord" : swapped, ...square]]);
  };
  const analyse = (): void => {
    if (!isOver) session.acceptHelp();
    load(game.position());
  };

  return (
    <div class="screen">
      <div class="card">
        <div class="row spread figure">
          <span>{`Mines ${game.status === "won" ? 0 : game.mines - game.flagCount}`}</span>
          <Button primary={isOver} onClick={COMMANDS.n}>
            {isOver ? `${game.status === "won" ? "Won" : "Lost"}: play again` : "New game"}
          </Button>
          <Clock />
        </div>
        <Board
          size={game}
          lookAt={lookAt}
          label={`The game. ${KEYS}`}
          cursor={table.cursor}
          showsCursor={table.isSolving}
          sinks={!isOver && !isFlagging}
          onCursor={(square) => table.pointAt(square)}
          onClick={onClick}
          onKey={onKey}
        >
          <Button pressed={isFlagging} onClick={() => setFlagging(!isFlagging)}>
            Tap to flag
          </Button>
        </Board>
        <output class="message">
          {table.message ||
            (game.openedCount === 0 &&
              "Open any square to begin. A right click or a long touch flags, and a click on a number chords.")}
        </output>
        <div class="row">
          {isOver && (
            <Button primary onClick={() => reviewGame(session.progress)}>
              Review this game
            </Button>
          )}
          <Button disabled={isOver} onClick={COMMANDS.t}>
            Hint
          </Button>
          <Button disabled={isOver} pressed={coach.showsOdds} onClick={COMMANDS.p}>
            Odds
          </Button>
          <Button disabled={isOver} onClick={COMMANDS.a}>
            Play proved moves
          </Button>
          <Button onClick={COMMANDS.u}>Undo</Button>
          <Button onClick={COMMANDS.y}>Redo</Button>
          <Button onClick={COMMANDS.r}>Retry</Button>
          <Button onClick={analyse}>Open in Analyse</Button>
          {table.records.hasSave && (
            <Button onClick={() => table.resumeEarlier()}>Back to the game you left</Button>
          )}
        </div>
        <p class="quiet">{`${KEYS} ${origin.kind === "seeded" ? `This board in a terminal: ${replayCommand(session.exactOrigin)}` : `From ${origin.path}.`}`}</p>
      </div>
      <div class="stack">
        <NewGame />
        <Card title="Let a solver take over">
          <div class="row">
            <Choice label="Solver" value={solver} choices={SOLVER_NAMES} onChange={setSolver} />
            <Button disabled={isOver} onClick={() => table.solve(solver, false)}>
              Step
            </Button>
            <Button
              disabled={isOver}
              onClick={() => (table.isSolving ? table.stopSolver() : table.solve(solver, true))}
            >
              {table.isSolving ? "Stop" : "Play on"}
            </Button>
          </div>
        </Card>
        <Times session={session} />
      </div>
    </div>
  );
}
