// The agent that the benchmark starts. Its argument names a policy.
import { createInterface } from "node:readline";
import { BATCH, POLICIES, type ServedGame } from "./policies.js";

const { choose, guessesOnly } = POLICIES[process.argv[2]];
for await (const line of createInterface({ input: process.stdin })) {
  const { games }: { games?: ServedGame[] } = JSON.parse(line);
  const moves = games?.map((game) => ({ id: game.id, open: choose(game) }));
  console.log(JSON.stringify(moves ? { moves } : { batch: BATCH, guessesOnly }));
}
