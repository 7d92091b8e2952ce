import { Environment, LONGEST_REQUEST, TRAINING_SEED } from "@sweeplab/arena/environment";
import { LineReader } from "@sweeplab/arena/lines";
import { note, print } from "../../output.js";
import { BOARD_FLAGS, dealFor, isOn, readRequest } from "../../request.js";

const FLAGS = { ...BOARD_FLAGS, noGuess: isOn, odds: isOn, guessesOnly: isOn };

export async function serve(flags: object): Promise<void> {
  const request = readRequest(FLAGS, flags);
  const { seed = TRAINING_SEED, noGuess, odds, guessesOnly } = request;
  const environment = new Environment(dealFor({ ...request, seed }), { odds, guessesOnly });
  if (noGuess && guessesOnly)
    note("A no-guess board needs no guess, so with --guesses-only every game is won as it is reset.");
  if (process.stdin.isTTY) note('Type a line such as {"reset":[0]}. Ctrl-D ends.');
  const { lines } = new LineReader(process.stdin, LONGEST_REQUEST);
  for await (const line of lines) await print(`${environment.answer(line)}\n`);
}
