import { isFile } from "@sweeplab/arena/processes";
import { countOf } from "@sweeplab/core";
import { commandLine } from "@sweeplab/core/command-line";
import { type CheckLimits, checkProgram, type ProgramFinding, type ProgramReport } from "@sweeplab/lab";
import { EXIT } from "../../exit.js";
import { faultJson, faultLines, linesText, printedLines } from "../../fault-text.js";
import { print, printJson, wordsOf } from "../../output.js";

/** A line for the shell that feeds the program the input. */
function replayOf(command: string, input: string): string {
  const numbers = commandLine(input.trim().split("\n"), false);
  if (!isFile(command))
    return `printf '%s\\n' ${numbers} | ${/[;&|\n]/.test(command) ? `(${command})` : command}`;
  return `printf '%s\\n' ${numbers} | ${commandLine([/[\\/]/.test(command) ? command : `./${command}`])}`;
}

function findingLines(command: string, fault: ProgramFinding): string[] {
  const chance =
    "The program plants its own bombs, so it may take a few runs to meet a layout that shows this.";
  return [
    `${command} has a fault.`,
    ...faultLines(fault, { "Its final map": fault.finalMap }),
    ...printedLines(fault.printed),
    "",
    "The input that shows it:",
    `  ${replayOf(command, fault.input)}`,
    ...(fault.isRepeatable ? [] : [chance]),
  ];
}

function passLines(command: string, { dialogues, boards, plannedDialogues, notes }: ProgramReport): string[] {
  const found = `no fault in ${countOf(dialogues, "dialogue")}, with ${countOf(boards, "board")}.`;
  const verdict =
    dialogues === plannedDialogues
      ? [`${command} is right: ${found}`]
      : [
          `${command} is right so far: ${found}`,
          `The time ran out before all ${plannedDialogues} were played. Raise --seconds to play the rest.`,
        ];
  return [...verdict, ...notes.map((told) => `Note: ${wordsOf(told)}`)];
}

function toJson(
  command: string,
  { dialogues, boards, plannedDialogues, fault, notes }: ProgramReport,
): object {
  return {
    command,
    ok: fault === null,
    dialogues,
    plannedDialogues,
    boards,
    fault: fault && {
      ...faultJson(fault),
      finalMap: fault.finalMap ?? null,
      input: fault.input,
      repeatable: fault.isRepeatable,
      replay: replayOf(command, fault.input),
    },
    notes: notes.map(({ code, text }) => ({ code, text })),
  };
}

export async function check(command: string, request: CheckLimits & { json?: boolean }): Promise<void> {
  const report = await checkProgram(command, request);
  if (report.fault !== null) process.exitCode = EXIT.failed;
  if (request.json) return printJson(toJson(command, report));
  return print(linesText(report.fault ? findingLines(command, report.fault) : passLines(command, report)));
}
