#!/usr/bin/env node
import { version } from "@sweeplab/core/version";
// Start-up loads commander and nothing else: each command imports its action when it runs.
import { Command } from "commander";
import { declareAnalyze } from "./commands/analyze/command.js";
import { declareConvert } from "./commands/convert/command.js";
import { declareEnv } from "./commands/env/command.js";
import { declareFill } from "./commands/fill/command.js";
import { declareGenerate } from "./commands/generate/command.js";
import { declareLab } from "./commands/lab/command.js";
import { declarePlay } from "./commands/play/command.js";
import { declareReport } from "./commands/report/command.js";
import { declareReview } from "./commands/review/command.js";
import { declareCompare, declareSimulate, declareSweep } from "./commands/run/command.js";
import { declareSolve } from "./commands/solve/command.js";
import { declareWeb } from "./commands/web/command.js";
import { declareWorker } from "./commands/worker/command.js";
import { endQuietlyOnClosedPipe, reportFailure } from "./exit.js";
import { examples } from "./flags.js";
import { note, print } from "./output.js";
import { makeFlagsStrict } from "./strict-flags.js";

const program: Command = new Command("sweeplab")
  .description("A Minesweeper engine, strong and fast solvers, and the tools to measure solvers.")
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (complaint) => complaint.trimEnd().split("\n").forEach(note) })
  .addHelpText(
    "after",
    examples("simulate", "compare exact lookahead", "analyze position.mine", "play --board intermediate"),
  );

program.commandsGroup("Analyse and play:");
declareAnalyze(program);
declareReview(program);
declarePlay(program);
declareWeb(program);
program.commandsGroup("Measure solvers:");
declareSimulate(program);
declareCompare(program);
declareSweep(program);
declareSolve(program);
declareReport(program);
declareWorker(program);
program.commandsGroup("Make boards and serve them:");
declareGenerate(program);
declareConvert(program);
declareEnv(program);
program.commandsGroup("Learn:");
declareLab(program);
declareFill(program);
program.helpCommand("help [command]", "Show the flags of a command");
program.commands.forEach(makeFlagsStrict);

endQuietlyOnClosedPipe();
if (process.argv.length === 2) program.outputHelp();
else await program.parseAsync().catch(reportFailure);
// A connection to a server that has gone would keep the process waiting, though its work is done.
await print("");
process.exit();
