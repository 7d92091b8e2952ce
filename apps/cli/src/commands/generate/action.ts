import { generateNoGuessLayout } from "@sweeplab/analysis";
import { Dealer, type Layout } from "@sweeplab/core";
import { MAX_GAMES } from "@sweeplab/experiment/limits";
import { LAYOUT_FORMATS, writeLayout } from "@sweeplab/formats";
import { checkLayoutOutput } from "../../layout-output.js";
import { print } from "../../output.js";
import {
  BOARD_FLAGS,
  choice,
  dealFor,
  isOn,
  readRequest,
  refuseFlags,
  usageError,
  wholeNumber,
} from "../../request.js";

/** Small boards are gathered into writes of about this length. */
const CHUNK_LENGTH = 2 ** 14;

const FLAGS = {
  ...BOARD_FLAGS,
  game: wholeNumber(),
  games: wholeNumber(1, MAX_GAMES),
  noGuess: isOn,
  format: choice(LAYOUT_FORMATS),
};

export async function generate(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  if (request.game !== undefined) refuseFlags(request, ["games"], "--game");
  const { game: first = 0, games = 1, format = "grid", noGuess } = request;
  const deal = dealFor(request);
  const dealer = new Dealer(deal);
  const layoutOf = (game: number): Layout =>
    noGuess ? generateNoGuessLayout(deal.board, { ...deal, game }) : dealer.layout(game);
  checkLayoutOutput(deal.board, format);
  if (format === "mbf") {
    if (games > 1) throw usageError("An MBF file holds one board. Use --game for each, or --format hex.");
    return print(writeLayout(layoutOf(first), format));
  }
  const gap = format === "grid" || format === "mine" ? "\n" : "";
  let chunk = "";
  try {
    for (let i = 0; i < games; i++) {
      chunk += (i > 0 ? gap : "") + writeLayout(layoutOf(first + i), format);
      if (chunk.length < CHUNK_LENGTH) continue;
      await print(chunk);
      chunk = "";
    }
  } finally {
    await print(chunk);
  }
}
