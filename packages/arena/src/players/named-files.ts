import { statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "shell-quote";
import { isFile } from "./is-file.js";

const INTERPRETER = /(^|[\\/])(env|node|python|pypy|java|ruby|perl|sh|bash)[\d.]*(\.exe)?$/;

export const CODE_NAME: RegExp = /\.([cm]?[jt]s|py|sh|rb|pl|lua|r|jl|jar|exe|wasm)$/i;

/** Whether a file is a script or a program, and so no log that the solver writes. */
export function isCode(path: string): boolean {
  return CODE_NAME.test(path) || (statSync(path).mode & 0o111) !== 0;
}

/** A command's words with the environment's variables filled in, and its operators, such as `>`. */
function wordsOf(command: string): string[] {
  try {
    const escaping = { escape: process.platform === "win32" ? "^" : "\\" };
    return parse(command, process.env, escaping).map((word) =>
      typeof word === "string" ? word.replace(/^~(?=\/)/, homedir) : "op" in word ? word.op : "",
    );
  } catch {
    // Syntax that only a real shell knows.
    return command.split(/\s+/);
  }
}

/**
 * The files that a shell command names, in order, but for interpreters and what it redirects to. It follows `cd`,
 * `python -m` and `sh -c`, and runs nothing. `withValues` adds those in words such as `--weights=FILE`.
 */
export function namedFiles(command: string, withValues = false, from = "."): string[] {
  let folder = from;
  return wordsOf(command).flatMap((word, at, words) => {
    const before = words[at - 1] ?? "";
    if (before === "cd") folder = resolve(folder, word);
    if (before.startsWith(">") || INTERPRETER.test(word)) return [];
    if (before === "-c" && word !== command) return namedFiles(word, withValues, folder);
    const module = join(...word.split("."));
    const paths = before === "-m" ? [word, `${module}.py`, join(module, "__main__.py")] : [word];
    if (withValues && word.includes("=")) paths.push(word.slice(word.indexOf("=") + 1));
    return paths.map((path) => resolve(folder, path)).filter(isFile);
  });
}
