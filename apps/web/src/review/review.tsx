import {
  markOf,
  mistakesByCost,
  moveName,
  movesOfKind,
  type ReviewController,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { app, useApp } from "../app.js";
import { showError } from "../banner.js";
import { Board } from "../board/board.js";
import { Legend, ODDS } from "../board/legend.js";
import { accentsOf, type Look } from "../board/look.js";
import { Button, Card } from "../controls.js";
import { OpenButtons } from "../open.js";
import { FewestClicks } from "./fewest.js";
import { Graph } from "./graph.js";
import { ManyGames } from "./many.js";

const KEYS = "Left and right step through the game, M goes to the next mistake, and Shift-M to the last.";

function Game({ controller }: { readonly controller: ReviewController }): JSX.Element {
  useApp();
  const { game, at, move, cursor, odds, advice, showsOdds } = controller;
  const { review } = controller.reviewed;
  const { moves } = review;
  const mistakes = mistakesByCost(review);
  const goTo = (wanted: number): void => void controller.goTo(wanted);
  const commands: Readonly<Record<string, () => unknown>> = {
    ArrowRight: () => goTo(at + 1),
    ArrowLeft: () => goTo(at - 1),
    Home: () => goTo(0),
    End: () => goTo(moves.length),
    m: () => controller.jump("later", "mistake"),
    M: () => controller.jump("earlier", "mistake"),
  };
  const onKey = (key: string): boolean => {
    commands[key]?.();
    return key in commands;
  };
  const accents = accentsOf(game, {
    clue: advice.clues,
    best: move?.best ? [[move.best.row, move.best.col]] : [],
    played: move ? [cursor] : [],
  });
  const lookAt = (row: number, col: number): Look => {
    const index = row * game.width + col;
    return { face: game.faceAt(row, col), risk: odds?.probabilities[index], accent: accents.get(index) };
  };
  const list = (title: string, listed: readonly number[]): JSX.Element | false =>
    listed.length > 0 && (
      <Card title={title}>
        <ol class="list">
          {listed.map((nth) => (
            <li key={nth}>
              <button type="button" aria-current={nth === at} onClick={() => goTo(nth)}>
                <b>{`${markOf(moves[nth])} ${moveName(review, nth)}`}</b> {verdictOn(moves[nth])}
              </button>
            </li>
          ))}
        </ol>
      </Card>
    );

  return (
    <div class="screen">
      {controller.fewest ? (
        <FewestClicks fewest={controller.fewest} onClose={() => controller.toggleFewest()} />
      ) : (
        <div class="card">
          <Board
            size={game}
            lookAt={lookAt}
            label={`The game before this move. ${KEYS}`}
            cursor={cursor}
            onCursor={() => {}}
            onKey={onKey}
          >
            <Legend entries={[["played", { face: "covered", accent: "played" }], ...ODDS]} />
          </Board>
          <div>
            {/* The lists beside the board reach the same moves by keyboard. */}
            <div class="timeline" aria-hidden="true">
              {movesOfKind(review, "guess").map((nth) => (
                <button
                  key={nth}
                  type="button"
                  tabIndex={-1}
                  class={moves[nth].mistake ? "mistake" : undefined}
                  style={{ left: `${(100 * nth) / moves.length}%` }}
                  title={verdictOn(moves[nth])}
                  onClick={() => goTo(nth)}
                >
                  {markOf(moves[nth])}
                </button>
              ))}
            </div>
            <input
              type="range"
              aria-label="Move"
              min={0}
              max={moves.length}
              value={at}
              aria-valuetext={move ? moveName(review, at) : "The end"}
              onInput={(event) => goTo(Number(event.currentTarget.value))}
            />
          </div>
          <output class="message">{controller.message}</output>
          <div class="row">
            <Button disabled={at === 0} onClick={() => goTo(at - 1)}>
              Back
            </Button>
            <Button disabled={at === moves.length} onClick={() => goTo(at + 1)}>
              Next
            </Button>
            <Button disabled={controller.nearest("earlier", "mistake") === undefined} onClick={commands.M}>
              Last mistake
            </Button>
            <Button disabled={controller.nearest("later", "mistake") === undefined} onClick={commands.m}>
              Next mistake
            </Button>
            <Button pressed={showsOdds} onClick={() => controller.toggleOdds()}>
              Odds
            </Button>
            <Button onClick={() => app.analyse(game.position())}>Open in Analyse</Button>
            <Button onClick={() => app.playOn()}>Play on from here</Button>
            <Button pressed={false} onClick={() => controller.toggleFewest()}>
              Fewest clicks
            </Button>
            {mistakes.length > 0 && <Button onClick={() => app.drillReview()}>Drill these mistakes</Button>}
          </div>
          <p class="quiet">{KEYS}</p>
        </div>
      )}
      <div class="stack">
        <Card title="The game">
          {summaryOf(review).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Card>
        <Graph controller={controller} />
        {list("Mistakes, the costliest first", mistakes)}
        {list("Forced guesses", movesOfKind(review, "forced guess"))}
      </div>
    </div>
  );
}

export function Review(): JSX.Element {
  const { review, many, games } = useApp();
  const last = useMemo(() => games.lastFinished(), []);
  const reviewLast = (): void => void (last && app.reviewGame(last).catch(showError));
  useEffect(() => {
    if (review === null && many === null) reviewLast();
  }, []);
  return (
    <>
      <div class="row spread">
        <p>Drop one replay or many anywhere: AVF, RMV, MVF, EVF, RAWVF or saved games.</p>
        <div class="row">
          <OpenButtons label="Open replays" takesMany />
          {last && <Button onClick={reviewLast}>My last game</Button>}
          {(last || games.hasUnfinished) && (
            <Button onClick={() => app.reviewMany(games.all())}>All my games</Button>
          )}
          {review && many && <Button onClick={() => app.closeReview()}>Back to the table</Button>}
        </div>
      </div>
      {review ? (
        <Game controller={review} />
      ) : many ? (
        <ManyGames many={many} />
      ) : (
        <Card title="No game to review yet">
          <p>
            A review marks each mistake, tells what it cost, and says whether a loss was luck. Many games
            together show your trends, and the patterns that you miss.
          </p>
          <div class="row">
            <Button onClick={() => app.show("play")}>Play a game first</Button>
          </div>
        </Card>
      )}
    </>
  );
}
