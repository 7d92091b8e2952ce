import { Session, seededOrigin } from "@sweeplab/app";
import { type Board, boardName, noticeOf, PRESETS } from "@sweeplab/core";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { platform, useApp } from "../app.js";
import { Button, Card, Check, NumberField, SizeFields } from "../controls.js";
import { wordsOf } from "../remedies.js";

const LEVELS = {
  Beginner: PRESETS.beginner,
  Intermediate: PRESETS.intermediate,
  Expert: PRESETS.expert,
} as const;

export function NewGame(): JSX.Element {
  const { play } = useApp();
  const { origin } = play.session;
  const [board, setBoard] = useState(origin.board);
  const [noGuess, setNoGuess] = useState(origin.kind === "seeded" && origin.noGuess);
  const [seed, setSeed] = useState("");
  const [cause, setCause] = useState("");
  const begin = (chosen: Board, withoutGuess = noGuess): void => {
    setBoard(chosen);
    setNoGuess(withoutGuess);
    try {
      if (!/^\s*\d{0,15}\s*$/.test(seed))
        throw new Error("A seed is a whole number of up to 15 digits. Leave it empty for a random one.");
      const choices = {
        board: chosen,
        noGuess: withoutGuess,
        seed: seed.trim() === "" ? undefined : Number(seed),
      };
      void play.begin(Session.begin(seededOrigin(choices), null, platform.clock));
      setCause("");
    } catch (error) {
      setCause(wordsOf(noticeOf(error)));
    }
  };
  return (
    <Card title="New game">
      <div class="row">
        {Object.entries(LEVELS).map(([name, level]) => (
          <Button
            key={name}
            pressed={boardName(level) === boardName(origin.board)}
            onClick={() => begin(level)}
          >
            {name}
          </Button>
        ))}
      </div>
      <Check label="No guessing needed" value={noGuess} onChange={(value) => begin(board, value)} />
      <div class="row">
        <SizeFields size={board} onChange={(size) => setBoard({ ...board, ...size })} />
        <NumberField
          label="Mines"
          value={board.mines}
          min={0}
          max={board.width * board.height}
          onChange={(mines) => setBoard({ ...board, mines })}
        />
      </div>
      <div class="row">
        <label>
          Seed
          <input
            type="text"
            class="wide"
            inputMode="numeric"
            placeholder="random"
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <Button onClick={() => begin(board)}>Start this board</Button>
      </div>
      {cause && (
        <p class="alert" role="alert">
          {cause}
        </p>
      )}
    </Card>
  );
}
