import type { Command } from "commander";

/** Refuses two mistakes that commander lets by: a flag taken as another's value, and a second value that would replace the first. */
export function makeFlagsStrict(command: Command): void {
  const flags = ["--help", ...command.options.map(({ long }) => long)];
  for (const option of command.options.filter(({ required, optional }) => required || optional)) {
    const values = new Set<string | null>();
    command.on(`option:${option.name()}`, (value: string | null) => {
      if (value !== null && flags.includes(value.split("=")[0]))
        command.error(
          `error: ${option.long} needs a value, and ${value} is another option. Put the value between them.`,
        );
      // A flag with a parser of its own gathers its values.
      if (values.add(value).size === 1 || option.parseArg) return;
      const remedy = option.long === "--solver" ? "Give one, or use compare for several" : "Give it once";
      command.error(`error: ${option.long} takes one value, and was given two. ${remedy}.`);
    });
  }
}
