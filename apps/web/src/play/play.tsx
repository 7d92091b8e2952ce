import type { Origin } from "@sweeplab/app";
import type { Square } from "@sweeplab/core";
import { DEFAULT_SOLVER, SOLVER_NAMES, type SolverName } from "@sweeplab/solver";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { app, useApp } from "../app.js";
import { showError } from "../banner.js";
import { Board } from "../board/board.js";
import { accentsOf, type Look } from "../board/look.js";
import type { PointerAction } from "../board/pointer.js";
import { Button, Card, Choice } from "../controls.js";
import { NewGame } from "./new-game.js";
import { Times } from "./times.js";

const { play } = app;

const KEYS =
  "Arrows move, Space opens or chords, F flags, ? marks a doubt, T hints, P shows the odds, U undoes, Y redoes, and N deals a new game.";

const COMMANDS: Readonly<Record<string, () => unknown>> = {
  "?": () => play.click("question"),
  t: () => play.giveHint(),
  p: () => play.toggleOdds(),
  a: () => play.playProved(),
  u: () => play.undo(),
  y: () => play.redo(),
  n: () => play.beginNext(),
  r: () => play.retry(),
};

function onKey(key: string): boolean {
  const command = key.length === 1 ? COMMANDS[key.toLowerCase()] : undefined;
  command?.();
  return command !== undefined;
}

function Clock(): JSX.Element {
  useApp();
  const [, setSecond] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSecond(Math.floor(play.session.seconds)), 100);
    return () => clearInterval(timer);
  }, []);
  const { game, seconds } = play.session;
  return (
    <span role="timer">{`${game.status === "playing" ? Math.floor(seconds) : seconds.toFixed(2)} s`}</span>
  );
}

/** What it takes to deal this board again. */
function originText(origin: Origin): string {
  if (origin.kind === "file") return `From ${origin.path}.`;
  const game = origin.game > 0 ? `, game ${origin.game}` : "";
  return `Seed ${origin.seed}${game}${origin.start ? `, started at ${origin.start}` : ""}.`;
}

export function Play(): JSX.Element {
  const [solver, setSolver] = useState<SolverName>(DEFAULT_SOLVER);
  const [isFlagging, setFlagging] = useState(false);
  const { games } = useApp();
  const { session, advice, odds } = play;
  const { game } = session;
  const isOver = game.status !== "playing";
  const accents = accentsOf(game, { best: advice.guess ? [advice.guess] : [], clue: advice.clues });
  const lookAt = (row: number, col: number): Look => {
    const at = row * game.width + col;
    const face = game.faceAt(row, col);
    if (game.status === "won" && typeof face !== "number") return { face: "flag" };
    return { face, risk: advice.safe.has(at) ? 0 : odds?.probabilities[at], accent: accents.get(at) };
  };
  const onClick = (click: PointerAction, square: Square): void => {
    const [main, other] = isFlagging ? (["flag", "open"] as const) : (["open", "flag"] as const);
    if (click === "open") void play.chordOr(main, square);
    else void play.click(click === "flag" ? other : "chord", square);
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
          cursor={play.cursor}
          showsCursor={play.isSolving}
          sinks={!isOver && !isFlagging}
          onCursor={(square) => play.moveCursor(square)}
          onClick={onClick}
          onKey={onKey}
        >
          <Button pressed={isFlagging} onClick={() => setFlagging(!isFlagging)}>
            Tap to flag
          </Button>
        </Board>
        <output class="message">
          {play.message ||
            (game.openedCount === 0 &&
              "Open any square to begin. A right click or a long touch flags, and a click on a number chords.")}
        </output>
        <div class="row">
          {isOver && (
            <Button primary onClick={() => app.reviewGame().catch(showError)}>
              Review this game
            </Button>
          )}
          <Button disabled={isOver} onClick={COMMANDS.t}>
            Hint
          </Button>
          <Button disabled={isOver} pressed={play.showsOdds} onClick={COMMANDS.p}>
            Odds
          </Button>
          <Button disabled={isOver} onClick={COMMANDS.a}>
            Play proved moves
          </Button>
          <Button onClick={COMMANDS.u}>Undo</Button>
          <Button onClick={COMMANDS.y}>Redo</Button>
          <Button onClick={COMMANDS.r}>Retry</Button>
          <Button onClick={() => app.analyseGame()}>Open in Analyse</Button>
          {games.hasUnfinished && (
            <Button onClick={() => play.resumeSaved()}>Back to the game you left</Button>
          )}
        </div>
        <p class="quiet">{`${KEYS} ${originText(session.exactOrigin)}`}</p>
      </div>
      <div class="stack">
        <NewGame />
        <Card title="Let a solver take over">
          <div class="row">
            <Choice label="Solver" value={solver} choices={SOLVER_NAMES} onChange={setSolver} />
            <Button disabled={isOver} onClick={() => play.letSolverPlay(solver, false)}>
              Step
            </Button>
            <Button
              disabled={isOver}
              onClick={() => (play.isSolving ? play.stopSolver() : play.letSolverPlay(solver, true))}
            >
              {play.isSolving ? "Stop" : "Play on"}
            </Button>
          </div>
        </Card>
        <Times session={session} />
      </div>
    </div>
  );
}
