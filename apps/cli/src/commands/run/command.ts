// simulate, compare and sweep are one run, shown in three ways.
import type { Command } from "commander";
import {
  addBoardFlags,
  addReportFlags,
  addRevisionFlag,
  addTimeoutFlag,
  type BoardHelp,
  collect,
  examples,
  QUEUE_VARIABLE,
  SOLVER_HELP,
  USUAL,
} from "../../flags.js";

function addRunFlags(command: Command, help?: BoardHelp): Command {
  addBoardFlags(command, help)
    .option("--games <count>", "how many games, from index 0 (default: 10000)")
    .option("--layouts <path>", "play the layouts in a file or folder, in place of seeded ones")
    .option(
      "--workers <count>",
      "how many threads (default: one a core), and processes of an agent (default: 1)",
    )
    .option("--out <run>", "keep finished batches in a run file, and resume from it")
    .option("--games-csv <file>", "write one row for each game")
    .option("--audit", "grade every click, and take the luck out of the win rates")
    .option("--positions <file>", "write each guess's position with its exact odds, as JSON Lines")
    .option("--every-turn", "with --positions, write the turns with no guess too")
    .option("--shard <k/n>", "play only part k of n, counted from 1")
    .option("--queue [url]", `send the batches to workers through Redis (with no url: $${QUEUE_VARIABLE})`);
  return addReportFlags(addRevisionFlag(addTimeoutFlag(command)));
}

export function declareSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("Play seeded boards with one solver and print its win rate")
    .option("--solver <solver>", `${SOLVER_HELP} (default: lookahead)`);
  addRunFlags(command)
    .addHelpText(
      "after",
      examples(
        "simulate",
        "simulate --solver exact --board intermediate --games 100000",
        "simulate --solver deep --first-click opening --games 1e6 --out deep.jsonl",
      ),
    )
    .action(async (flags: { solver?: string }) =>
      (await import("./action.js")).run(
        "simulate",
        flags.solver === undefined ? undefined : [flags.solver],
        flags,
      ),
    );
}

export function declareCompare(program: Command): void {
  const command = program
    .command("compare")
    .description("Play the same boards with several solvers and say which is better")
    .argument("<baseline>", SOLVER_HELP)
    .argument("<others...>", "the solvers to set against it")
    .option("--until-significant", "stop as soon as a sequential test decides");
  addRunFlags(command)
    .addHelpText(
      "after",
      examples(
        "compare exact lookahead",
        "compare lookahead lookahead:endgame=off --until-significant --games 1e6",
        "compare pairs ./my-solver.js --board beginner --html compare.html",
      ),
    )
    .action(async (baseline: string, others: string[], flags: object) =>
      (await import("./action.js")).run("compare", [baseline, ...others], flags),
    );
}

export function declareSweep(program: Command): void {
  const command = program
    .command("sweep")
    .description("Measure win rates across mine counts, densities, boards or start squares")
    .option("--solver <solver>", `${SOLVER_HELP}; repeat it for each (default: the first four)`, collect)
    .option("--density <percents>", "mines as percentages of the squares: 10..25:5 or 12.5,20");
  addRunFlags(command, {
    board: "10x10; commas part several",
    mines: "the mine counts: 1..40, 5..40:5 or 10,20,30",
    start: `${USUAL.start}; "all" plays each`,
  })
    .addHelpText(
      "after",
      examples(
        "sweep",
        "sweep --board 30x16 --mines 60..130:10 --solver exact --solver lookahead --html sweep.html",
        "sweep --board beginner,expert,20x20/80 --solver exact",
        "sweep --board 16x16,30x16 --density 10..25:5 --solver exact --svg charts",
        "sweep --board 8x8/10 --start all --solver lookahead",
      ),
    )
    .action(async (flags: { solver?: string[] }) =>
      (await import("./action.js")).run("sweep", flags.solver, flags),
    );
}
