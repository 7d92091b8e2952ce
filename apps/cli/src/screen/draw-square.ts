import { heatOf, oddsDigits } from "@sweeplab/app";
import { type Face, neighbours } from "@sweeplab/core";
import type { Capabilities, Span } from "./frame.js";
import type { Scene } from "./scene.js";
import * as theme from "./theme.js";

export function drawFace(face: Face, shade: number, signs: theme.Signs): Span {
  if (typeof face === "number") {
    const text = face === 0 ? signs.zero : String(face);
    return {
      text,
      foreground: theme.NUMBER_COLOURS[face],
      background: theme.OPEN_BACKGROUND[shade],
      bold: face > 0,
    };
  }
  const text = signs[face];
  const background = theme.COVERED_BACKGROUND[shade];
  switch (face) {
    case "covered":
      return { text, foreground: theme.COVERED_COLOUR, background };
    case "flag":
      return { text, foreground: theme.FLAG_COLOUR, background, bold: true };
    case "exploded":
      return { text, foreground: theme.WHITE, background: theme.RED, bold: true };
    case "wrong-flag":
      return { text, foreground: theme.WHITE, background: theme.BLACK, bold: true };
    default:
      return { text, foreground: theme.BLACK, background, bold: true };
  }
}

function drawOdds(risk: number, digits: boolean, signs: theme.Signs): Span {
  const foreground = theme.BLACK;
  if (risk === 0) return { text: signs.safe, foreground, background: theme.SAFE_BACKGROUND };
  if (risk === 1) return { text: signs.mine, foreground, background: theme.MINE_BACKGROUND };
  const background = theme.HEAT[heatOf(risk)];
  return digits
    ? { text: oddsDigits(risk), foreground, background }
    : { text: signs.covered, foreground: theme.COVERED_COLOUR, background };
}

/** The square's face, with whatever the solver has to say laid over it. */
function drawContent(scene: Scene, row: number, col: number, width: number, signs: theme.Signs): Span {
  const { game, odds } = scene;
  const index = row * game.width + col;
  const seen = game.faceAt(row, col);
  const face = game.status === "won" && typeof seen !== "number" ? "flag" : seen;
  const plain = drawFace(face, (row + col) % 2, signs);
  const provedSafe = scene.advice.safe.has(index) || odds?.[index] === 0;
  if (face === "flag")
    return provedSafe ? { ...plain, background: theme.SAFE_BACKGROUND, underline: true } : plain;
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
export function drawSquare(
  scene: Scene,
  row: number,
  col: number,
  width: number,
  capabilities: Capabilities,
): Span {
  const content = drawContent(scene, row, col, width, theme.signsOf(capabilities));
  const { text } = content;
  const padded = text.padStart(Math.min(2, width)).padEnd(width);
  if (row !== scene.cursor[0] || col !== scene.cursor[1]) {
    if (scene.advice.clues.some((clue) => clue[0] === row && clue[1] === col))
      return {
        ...content,
        text: width > 2 ? `(${text})` : padded,
        background: theme.CLUE_BACKGROUND,
        underline: true,
      };
    const { guess } = scene.advice;
    const advised = guess?.[0] === row && guess[1] === col;
    return { ...content, text: padded, background: advised ? theme.GUESS_BACKGROUND : content.background };
  }
  const room = width - text.length;
  const framed = room === 2 ? `[${text}]` : room === 1 ? `>${text}` : text;
  if (content.foreground === theme.WHITE)
    return { ...content, text: framed, inverse: capabilities.colours === 0 };
  const foreground = content.bold ? content.foreground : theme.BLACK;
  return {
    text: framed,
    foreground,
    background: theme.CURSOR_BACKGROUND,
    bold: true,
    inverse: capabilities.colours === 0,
  };
}
