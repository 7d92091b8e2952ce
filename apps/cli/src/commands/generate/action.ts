import { dealerFor } from "@sweeplab/analysis";
import { MAX_GAMES } from "@sweeplab/experiment/limits";
import { LAYOUT_FORMATS, writeLayout } from "@sweeplab/formats";
import { checkLayoutOutput } from "../../layout-output.js";
import { print, printPieces } from "../../output.js";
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
  const dealer = dealerFor(deal);
  checkLayoutOutput({ ...deal.board, start: noGuess ? deal.start : undefined }, format);
  if (format === "mbf") {
    if (games > 1) throw usageError("An MBF file holds one board. Use --game for each, or --format hex.");
    return print(writeLayout(dealer.layout(first), format));
  }
  const gap = format === "grid" || format === "mine" ? "\n" : "";
  function* texts(): Generator<string> {
    for (let i = 0; i < games; i++) yield (i > 0 ? gap : "") + writeLayout(dealer.layout(first + i), format);
  }
  await printPieces(texts());
}
