import type { Command } from "commander";
import { note } from "./output.js";

/** Catches two slips that commander lets by, in every flag that takes a value. */
export function watchForSlips(command: Command): void {
  const flags = ["--help", ...command.options.map(({ long }) => long)];
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    let isGiven = false;
    command.on(`option:${option.name()}`, (value: string | null) => {
      if (value !== null && flags.includes(value.split("=")[0]))
        command.error(
          `error: ${option.long} needs a value, and ${value} is another option. Put the value between them.`,
        );
      // A flag with a parser of its own gathers its values.
      if (isGiven && !option.parseArg)
        note(`${option.long} is given more than once. Only the last one counts.`);
      isGiven = true;
    });
  }
}
