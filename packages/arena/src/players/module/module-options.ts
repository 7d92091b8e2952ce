// The options in a module's name, as in `./mine.ts:weight=0.3,corners=true`.
import { InputError } from "@sweeplab/core";
import { isFile } from "../is-file.js";

/** A value is a number or a boolean where it reads as one, and otherwise text. */
export type ModuleOptions = Readonly<Record<string, number | boolean | string>>;

export interface ModuleName {
  readonly path: string;
  readonly options: ModuleOptions;
}

/** A value may hold commas, so only one that is followed by another name and `=` ends it. */
const BETWEEN_OPTIONS = /,(?=\s*[\w$-]+\s*=)/;
const ONE_OPTION = /^\s*([A-Za-z_$][\w$-]*)\s*=\s*(.*?)\s*$/s;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

function readValue(text: string): number | boolean | string {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  return NUMBER.test(text) ? Number(text) : text;
}

function readOptions(text: string): ModuleOptions {
  const options = new Map<string, ModuleOptions[string]>();
  for (const option of text.split(BETWEEN_OPTIONS)) {
    const [, name, value] = ONE_OPTION.exec(option) ?? [];
    if (!value) {
      const cause = `The solver option ${JSON.stringify(option)} is not written as name=value.`;
      throw new InputError("invalid-solver-option", { option }, cause);
    }
    if (options.has(name))
      throw new InputError(
        "invalid-solver-option",
        { option: name },
        `The solver option ${name} is given twice.`,
      );
    options.set(name, readValue(value));
  }
  return Object.fromEntries(options);
}

/** Null if the name is no file's. A path may hold colons too, so the options begin after the first part that is a file. */
export function readModuleName(name: string): ModuleName | null {
  if (isFile(name)) return { path: name, options: {} };
  for (const { index } of name.matchAll(/:/g)) {
    const path = name.slice(0, index);
    if (isFile(path)) return { path, options: readOptions(name.slice(index + 1)) };
  }
  return null;
}
