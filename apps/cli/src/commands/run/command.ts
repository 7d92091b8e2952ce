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
  GROUP,
  QUEUE_VARIABLE,
  SOLVER_HELP,
  USUAL,
  WORKERS_HELP,
} from "../../flags.js";

/** It follows the command's own flags on solvers. */
function addRunFlags(command: Command, help?: BoardHelp): Command {
  addRevisionFlag(addTimeoutFlag(command));
  addBoardFlags(command, help)
    .option("--no-guess", "deal boards that deduction alone clears from the start square")
    .option("--layouts <path>", "play the layouts in a file or folder, in place of seeded ones")
    .optionsGroup(GROUP.run)
    .option("--games <count>", "how many games, from index 0 (default: 10000)")
    .option("--audit", "grade every click, and take the luck out of the win rates")
    .option("--out <run>", "keep finished batches in a run file, and resume from it")
    .option("--same-solver", "resume a solver that plays at random, on your word that it is unchanged")
    .option("--workers <count>", WORKERS_HELP)
    .option("--shard <k/n>", "play only part k of n, counted from 1")
    .option("--queue [url]", `send the batches to workers through Redis (with no url: $${QUEUE_VARIABLE})`);
  return addReportFlags(command)
    .option("--games-csv <file>", "also write one row for each game")
    .option("--positions <file>", "also write each guess's position with its exact odds, as JSON Lines")
    .option("--every-turn", "with --positions, write the turns with no guess too");
}

export function declareSimulate(program: Command): void {
  const command = program
    .command("simulate")
    .description("Play seeded boards with one solver and print its win rate")
    .optionsGroup(GROUP.solver)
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
    .argument("<baseline>", `${SOLVER_HELP}; or a run file, whose games are not played again`)
    .argument("<others...>", "the solvers or run files to set against it")
    .optionsGroup(GROUP.solver);
  addRunFlags(command)
    .optionsGroup(GROUP.run)
    .option("--until-significant", "stop as soon as a sequential test decides")
    .addHelpText(
      "after",
      examples(
        "compare exact lookahead",
        "compare lookahead lookahead:endgame=off --until-significant --games 1e6",
        "compare old.jsonl ./new.ts",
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
    .optionsGroup(GROUP.solver)
    .option("--solver <solver>", `${SOLVER_HELP}; repeat it for each (default: the first four)`, collect);
  addRunFlags(command, {
    board: "10x10; give several with commas",
    mines: "the mine counts: 1..40, 5..40:5 or 10,20,30",
    start: `${USUAL.start}; "all" plays each`,
  })
    .optionsGroup(GROUP.board)
    .option("--density <percents>", "mines as percentages of the squares: 10..25:5 or 12.5,20")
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
