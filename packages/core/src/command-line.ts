// Commands are printed to be pasted, often on another machine. Double quotes mean the same in sh, cmd.exe and
// PowerShell, so they are used wherever they can be. Only the rare word that they do not protect needs one shell's rules.
import { quote as quoteForSh } from "shlex";

const PLAIN = /^[\w+=:,./-]+$/;
/** What one of the shells would still act on between double quotes. A lone backslash, as in a Windows path, is safe. */
const ACTIVE_IN_QUOTES = /["$`!%\p{Cc}]|\\\\|\\$/u;

/** A backslash escapes only before a quote, a quote is doubled, and `%` can be escaped only outside the quotes. */
function quoteForCmd(word: string): string {
  const escaped = word.replace(/\\+(?=["%]|$)/g, "$&$&").replaceAll('"', '""');
  return `"${escaped.replace(/%+/g, (signs) => `"${signs.replaceAll("%", "^%")}"`)}"`;
}

function isOnWindows(): boolean {
  return (globalThis as { process?: { platform: string } }).process?.platform === "win32";
}

/** Words as a line that a shell reads back as the same words. */
export function commandLine(words: readonly string[], isForWindows: boolean = isOnWindows()): string {
  const quoted = words.map((word) => {
    if (PLAIN.test(word)) return word;
    if (!ACTIVE_IN_QUOTES.test(word)) return `"${word}"`;
    return isForWindows ? quoteForCmd(word) : quoteForSh(word);
  });
  return quoted.join(" ");
}
