import {
  clicksToPlayOn,
  GRADE_MARKS,
  isMistake,
  moveName,
  type Reviewed,
  type ReviewedMove,
  Session,
  summaryOf,
  verdictOn,
} from "@sweeplab/app";
import { clamp, gameAfter, type Square } from "@sweeplab/core";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { load } from "../analyse/editor.js";
import { Board } from "../board/board.js";
import { Legend, ODDS } from "../board/legend.js";
import { accentsOf, type Look } from "../board/look.js";
import { Button, Card } from "../controls.js";
import { quick } from "../engine/lane.js";
import { useAnswer } from "../engine/use-answer.js";
import { OpenButtons } from "../open.js";
import { clock, table } from "../play/table.js";
import { go } from "../route.js";
import { moment, reviewed, reviewGame } from "./state.js";

const KEYS = "Left and right step through the game, M goes to the next mistake, and Shift-M to the last.";

function Game({ game: { origin, recording, review } }: { readonly game: Reviewed }): JSX.Element {
  const { moves } = review;
  const at = Math.min(moment.value, moves.length);
  const move: ReviewedMove | undefined = moves[at];
  const [showsOdds, setShowsOdds] = useState(true);
  const game = useMemo(
    () => gameAfter(recording.layout, recording.clicks.slice(0, move?.click)),
    [recording, at],
  );
  const { row = 0, col = 0 } = move ?? moves.at(-1) ?? {};
  const square: Square = [row, col];
  const hint = useAnswer(
    () =>
      game.status === "playing" && game.openedCount > 0
        ? quick.ask("hint", game.position(), move?.best?.risk === 0 ? square : undefined)
        : null,
    [game],
  ).now;
  const goTo = (wanted: number): void => {
    if (wanted >= 0) moment.value = clamp(wanted, 0, moves.length);
  };
  const [last, next] = [
    moves.findLastIndex((each, nth) => nth < at && isMistake(each)),
    moves.findIndex((each, nth) => nth > at && isMistake(each)),
  ];
  const places: Readonly<Record<string, number>> = {
    ArrowRight: at + 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: moves.length,
    m: next,
    M: last,
  };
  const onKey = (key: string): boolean => {
    if (Object.hasOwn(places, key)) goTo(places[key]);
    return Object.hasOwn(places, key);
  };
  const accents = accentsOf(game, {
    clue: hint?.clues,
    best: move?.best ? [[move.best.row, move.best.col]] : [],
    played: move ? [square] : [],
  });
  const lookAt = (y: number, x: number): Look => {
    const index = y * game.width + x;
    return {
      face: game.faceAt(y, x),
      risk: showsOdds ? hint?.probabilities[index] : undefined,
      accent: accents.get(index),
    };
  };
  const playOn = (): void => {
    table.turnTo(Session.playOn(origin, recording, clicksToPlayOn(recording, review, at), clock));
    go("play");
  };
  const guesses = [...moves.keys()].filter((nth) => moves[nth].best);
  const list = (title: string, listed: readonly number[]): JSX.Element | false =>
    listed.length > 0 && (
      <Card title={title}>
        <ol class="list">
          {listed.map((nth) => (
            <li key={nth}>
              <button type="button" aria-current={nth === at} onClick={() => goTo(nth)}>
                <b>{`${GRADE_MARKS[moves[nth].grade]} ${moveName(review, nth)}`}</b> {verdictOn(moves[nth])}
              </button>
            </li>
          ))}
        </ol>
      </Card>
    );

  return (
    <div class="screen">
      <div class="card">
        <Board
          size={game}
          lookAt={lookAt}
          label={`The game before this move. ${KEYS}`}
          cursor={square}
          onCursor={() => {}}
          onKey={onKey}
        >
          <Legend entries={[["played", { face: "covered", accent: "played" }], ...ODDS]} />
        </Board>
        <div>
          {/* The lists beside the board reach the same moves by keyboard. */}
          <div class="timeline" aria-hidden="true">
            {guesses.map((nth) => (
              <button
                key={nth}
                type="button"
                tabIndex={-1}
                class={moves[nth].grade}
                style={{ left: `${(100 * nth) / moves.length}%` }}
                title={verdictOn(moves[nth])}
                onClick={() => goTo(nth)}
              >
                {GRADE_MARKS[moves[nth].grade]}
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
        <output class="message">
          {move ? `${moveName(review, at)}: ${verdictOn(move, true)}` : summaryOf(review)[0]}
        </output>
        <div class="row">
          <Button disabled={at === 0} onClick={() => goTo(at - 1)}>
            Back
          </Button>
          <Button disabled={at === moves.length} onClick={() => goTo(at + 1)}>
            Next
          </Button>
          <Button disabled={last < 0} onClick={() => goTo(last)}>
            Last mistake
          </Button>
          <Button disabled={next < 0} onClick={() => goTo(next)}>
            Next mistake
          </Button>
          <Button pressed={showsOdds} onClick={() => setShowsOdds(!showsOdds)}>
            Odds
          </Button>
          <Button onClick={() => load(game.position())}>Open in Analyse</Button>
          <Button onClick={playOn}>Play on from here</Button>
        </div>
        <p class="quiet">{KEYS}</p>
      </div>
      <div class="stack">
        <Card title="The game">
          {summaryOf(review).map((sentence) => (
            <p key={sentence}>{sentence}</p>
          ))}
        </Card>
        {list(
          "Mistakes",
          guesses.filter((nth) => isMistake(moves[nth])),
        )}
        {list(
          "Forced guesses",
          guesses.filter((nth) => !isMistake(moves[nth])),
        )}
      </div>
    </div>
  );
}

export function Review(): JSX.Element {
  const game = reviewed.value;
  const last = useMemo(() => table.records.finished.latest()?.value, []);
  useEffect(() => {
    if (game === null && last) reviewGame(last);
  }, []);
  return (
    <>
      <div class="row spread">
        <p>Drop a replay anywhere: AVF, RMV, MVF, EVF, RAWVF or a saved game.</p>
        <div class="row">
          <OpenButtons label="Open a replay" />
          {last && <Button onClick={() => reviewGame(last)}>My last game</Button>}
        </div>
      </div>
      {game ? (
        <Game game={game} />
      ) : (
        <Card title="No game to review yet">
          <p>
            A review marks each needless guess and each click on a proved mine, sets your forced guesses
            beside the solver's, and says whether a loss was luck.
          </p>
          <div class="row">
            <Button onClick={() => go("play")}>Play a game first</Button>
          </div>
        </Card>
      )}
    </>
  );
}
