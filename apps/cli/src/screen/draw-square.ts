import { heatOf, oddsDigits } from "@sweeplab/app";
import { type Face, neighbours } from "@sweeplab/core";
import type { Look, Span } from "./frame.js";
import type { Scene } from "./scene.js";
import * as theme from "./theme.js";

export function drawFace(face: Face, shade: number, signs: theme.Signs): Span {
  if (typeof face === "number") {
    const text = face === 0 ? signs.zero : String(face);
    return { text, ink: theme.NUMBER_INKS[face], paper: theme.OPEN_PAPER[shade], bold: face > 0 };
  }
  const text = signs[face];
  const paper = theme.COVERED_PAPER[shade];
  switch (face) {
    case "covered":
      return { text, ink: theme.COVERED_INK, paper };
    case "flag":
      return { text, ink: theme.FLAG_INK, paper, bold: true };
    case "exploded":
      return { text, ink: theme.WHITE, paper: theme.RED, bold: true };
    case "wrong-flag":
      return { text, ink: theme.WHITE, paper: theme.BLACK, bold: true };
    default:
      return { text, ink: theme.BLACK, paper, bold: true };
  }
}

function drawOdds(risk: number, digits: boolean, signs: theme.Signs): Span {
  const ink = theme.BLACK;
  if (risk === 0) return { text: signs.safe, ink, paper: theme.SAFE_PAPER };
  if (risk === 1) return { text: signs.mine, ink, paper: theme.MINE_PAPER };
  const paper = theme.HEAT[heatOf(risk)];
  return digits
    ? { text: oddsDigits(risk), ink, paper }
    : { text: signs.covered, ink: theme.COVERED_INK, paper };
}

/** The square's face, with whatever the solver has to say laid over it. */
function drawContent(scene: Scene, row: number, col: number, width: number, signs: theme.Signs): Span {
  const { game, odds } = scene;
  const index = row * game.width + col;
  const seen = game.faceAt(row, col);
  const face = game.status === "won" && typeof seen !== "number" ? "flag" : seen;
  const plain = drawFace(face, (row + col) % 2, signs);
  const provedSafe = scene.safe.has(index) || odds?.[index] === 0;
  if (face === "flag") return provedSafe ? { ...plain, paper: theme.SAFE_PAPER, underline: true } : plain;
  if (face !== "covered" && face !== "question") return plain;
  if (provedSafe) return drawOdds(0, false, signs);
  if (odds === null) return plain;
  if (width > 2) return drawOdds(odds[index], true, signs);
  // Narrow squares have no gap between them. So figures stand only beside a clue, and every other one is underlined.
  const besideClue = neighbours(game, row, col).some((square) => typeof game.faceAt(...square) === "number");
  const figure = drawOdds(odds[index], besideClue && width === 2, signs);
  return { ...figure, underline: figure.text.length === 2 && col % 2 === 1 };
}

/** One square, exactly `width` characters wide. */
export function drawSquare(scene: Scene, row: number, col: number, width: number, look: Look): Span {
  const content = drawContent(scene, row, col, width, theme.signsOf(look));
  const { text } = content;
  const padded = text.padStart(Math.min(2, width)).padEnd(width);
  if (row !== scene.cursor[0] || col !== scene.cursor[1]) {
    if (scene.clues?.some((clue) => clue[0] === row && clue[1] === col))
      return { ...content, text: width > 2 ? `(${text})` : padded, paper: theme.CLUE_PAPER, underline: true };
    const advised = row === scene.guess?.[0] && col === scene.guess[1];
    return { ...content, text: padded, paper: advised ? theme.GUESS_PAPER : content.paper };
  }
  const room = width - text.length;
  const framed = room === 2 ? `[${text}]` : room === 1 ? `>${text}` : text;
  if (content.ink === theme.WHITE) return { ...content, text: framed, inverse: look.colours === 0 };
  const ink = content.bold ? content.ink : theme.BLACK;
  return { text: framed, ink, paper: theme.CURSOR_PAPER, bold: true, inverse: look.colours === 0 };
}
