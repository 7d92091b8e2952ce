// Plays the clicks of a mouse on a layout, to see what each one did and when the game ended.
//
// Clicks are counted as Minesweeper Arbiter counts them: every left release, right press and chord, off the board too.
// But a chord often begins with the right button, and that press is no click of its own unless it changed a mark.
import {
  type Action,
  applyClick,
  type Click,
  Game,
  isValid,
  type Layout,
  neighbours,
  type Recording,
  type Square,
} from "@sweeplab/core";

export interface MouseClick {
  readonly action: "open" | "flag" | "chord";
  /** It may be off the board. */
  readonly square: Square;
  readonly seconds: number;
  /** Whether question marks were on at that moment. */
  readonly hasQuestionMarks: boolean;
  /** Set on a right press that was still held when a chord was made. */
  beginsChord?: true;
}

interface Settings {
  /** Whether a left click on a number chords. */
  readonly leftChords: boolean;
  readonly mayHaveLives: true | undefined;
  /** The time of the last event. */
  readonly end: number;
}

/** What a click on the board does, by what its square shows. */
function actionOf(game: Game, { action, square, hasQuestionMarks }: MouseClick, leftChords: boolean): Action {
  const face = game.faceAt(...square);
  if (action === "open" && leftChords && typeof face === "number") return "chord";
  // The right button goes round from flag to question mark to bare.
  if (action === "flag" && (face === "question" || (face === "flag" && hasQuestionMarks))) return "question";
  return action;
}

/** A click as it acts while the player has a life to spare: each mine that it hits is flagged, and the game goes on. */
function sparingMines(game: Game, { width, mined }: Layout, click: Click): Click[] {
  const [action, ...square] = click;
  const around = neighbours(game, ...square);
  const flags = around.filter((near) => game.faceAt(...near) === "flag").length;
  let reached: Square[] = [];
  if (action === "open") reached = [square];
  else if (action === "chord" && flags === game.faceAt(...square)) reached = around;
  const spared = reached
    .filter((near) => game.faceAt(...near) !== "flag")
    .map(([row, col]): Click => [mined[row * width + col] ? "flag" : "open", row, col]);
  return spared.some(([made]) => made === "flag") ? spared : [click];
}

/** All that follows the game's end is passed over. */
export function playClicks(
  layout: Layout,
  mouseClicks: readonly MouseClick[],
  settings: Settings,
): Recording {
  const game = new Game(layout, "classic");
  const clicks: Click[] = [];
  const times: number[] = [];
  const counts = { left: 0, right: 0, chords: 0 };
  // A file need not say how many lives there were, so a mine is taken to be fatal only if nothing was opened after it.
  const firstFatal = settings.mayHaveLives ? mouseClicks.findLastIndex(({ action }) => action !== "flag") : 0;
  let firstOpen: number | null = null;
  let { end } = settings;

  for (const [at, mouseClick] of mouseClicks.entries()) {
    const { square, seconds, beginsChord } = mouseClick;
    const isOnBoard = isValid(layout, ...square);
    const action = isOnBoard ? actionOf(game, mouseClick, settings.leftChords) : mouseClick.action;
    const click: Click = [action, ...square];
    let hasActed = false;
    if (isOnBoard) {
      for (const made of at < firstFatal ? sparingMines(game, layout, click) : [click]) {
        if (applyClick(game, made)) hasActed = true;
        clicks.push(made);
        times.push(seconds);
      }
    }
    if (action === "open") counts.left++;
    else if (action === "chord") counts.chords++;
    else if (hasActed || !beginsChord) counts.right++;
    if (hasActed && action === "open") firstOpen ??= seconds;
    if (game.status !== "playing") {
      end = seconds;
      break;
    }
  }

  const onClock = (time: number): number =>
    firstOpen === null ? 0 : Math.max(0, Math.round(1000 * (time - firstOpen))) / 1000;
  return { layout, rules: "classic", clicks, times: times.map(onClock), seconds: onClock(end), counts };
}
