import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { commandLine } from "./command-line.js";

const word = fc.string({ unit: fc.constantFrom(..."ab \\\"'$`!%^&|<>*~#;(),é") });
const lines = fc.sample(fc.array(word, { minLength: 1 }), { seed: 2, numRuns: 300 });

/** What cmd.exe passes on: outside quotes `^` escapes, and nothing else that is special may stand there. */
function afterCmd(line: string) {
  return line
    .split('"')
    .map((part, at) => {
      if (at % 2 === 0) expect(part.replace(/\^./g, "")).not.toMatch(/[&|<>%()^]/);
      else expect(part).not.toContain("%");
      return at % 2 === 0 ? part.replace(/\^(.)/g, "$1") : part;
    })
    .join('"');
}

/** The arguments of a C program, by Microsoft's "Parsing C command-line arguments". */
function argumentsOf(line: string) {
  const words = [""];
  let isQuoted = false;
  for (let at = 0; at < line.length; at++) {
    const [, slashes, quote] = /^(\\*)("?)/.exec(line.slice(at));
    let text = line[at];
    if (quote) {
      at += slashes.length;
      const isDoubled = slashes.length % 2 === 0 && isQuoted && line[at + 1] === '"';
      const isLiteral = slashes.length % 2 === 1 || isDoubled;
      text = "\\".repeat(slashes.length >> 1) + (isLiteral ? '"' : "");
      if (isDoubled) at++;
      if (!isLiteral) isQuoted = !isQuoted;
    }
    if (text === " " && !isQuoted) words.push("");
    else words[words.length - 1] += text;
  }
  return words;
}

describe("a command line", () => {
  it("is the same on every system for the usual words", () => {
    for (const isForWindows of [false, true])
      expect(commandLine(["--start", "3,3", "exec:python3 bot.py", ".\\bot.mjs", "it's"], isForWindows)).toBe(
        '--start 3,3 "exec:python3 bot.py" ".\\bot.mjs" "it\'s"',
      );
  });

  it.skipIf(process.platform === "win32")("gives sh the same words", () => {
    const script = lines.map((words) => `printf '%s\\n' ${commandLine(words, false)}`).join("\n");
    expect(execFileSync("sh", { input: script, encoding: "utf8" })).toBe(`${lines.flat().join("\n")}\n`);
  });

  it("gives a program started by cmd.exe the same words", () => {
    for (const words of lines) expect(argumentsOf(afterCmd(commandLine(words, true)))).toEqual(words);
  });
});
