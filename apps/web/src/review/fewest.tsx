import type { FewestClicksController } from "@sweeplab/app";
import type { JSX } from "preact";
import { Board } from "../board/board.js";
import type { Look } from "../board/look.js";
import { Button } from "../controls.js";

const KEYS = "Left and right step through the clicks.";

interface Props {
  readonly fewest: FewestClicksController;
  readonly onClose: () => void;
}

/** The play with the fewest clicks, a click at a time. */
export function FewestClicks({ fewest, onClose }: Props): JSX.Element {
  const { game, at, cursor, clicks } = fewest;
  const targets: Readonly<Record<string, number>> = {
    ArrowRight: at + 1,
    ArrowLeft: at - 1,
    Home: 0,
    End: clicks.length,
  };
  const onKey = (key: string): boolean => {
    if (key in targets) fewest.goTo(targets[key]);
    return key in targets;
  };
  const lookAt = (row: number, col: number): Look => ({
    face: game.faceAt(row, col),
    accent: at < clicks.length && row === cursor[0] && col === cursor[1] && "played",
  });
  return (
    <div class="card">
      <Board
        size={game}
        lookAt={lookAt}
        label={`The board before this click. ${KEYS}`}
        cursor={cursor}
        onCursor={() => {}}
        onKey={onKey}
      />
      <input
        type="range"
        aria-label="Click"
        min={0}
        max={clicks.length}
        value={at}
        onInput={(event) => fewest.goTo(Number(event.currentTarget.value))}
      />
      <output class="message">{fewest.message}</output>
      <div class="row">
        <Button disabled={at === 0} onClick={() => fewest.goTo(at - 1)}>
          Back
        </Button>
        <Button disabled={at === clicks.length} onClick={() => fewest.goTo(at + 1)}>
          Next
        </Button>
        <Button pressed onClick={onClose}>
          Fewest clicks
        </Button>
      </div>
      <p class="quiet">{`This is a short way to clear the board, for one who knows where every mine is. ${KEYS}`}</p>
    </div>
  );
}
