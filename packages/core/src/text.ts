/** Anyone's text, with the characters that could steer a terminal or reorder a line written out as escapes. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A whole number with commas between its thousands, whatever the locale. */
export function withCommas(count: number | bigint): string {
  return (count || 0).toLocaleString("en-US");
}

/** A count and its noun: `1 game`, `2,000 games`. */
export function countOf(count: number, noun: string, plural = `${noun}s`): string {
  return `${withCommas(count)} ${count === 1 ? noun : plural}`;
}

/** A share of the squares as the percentage that would be typed for it: `12%`, `12.35%`. */
export function densityText(density: number): string {
  return `${Number((100 * density).toFixed(2))}%`;
}

/** A chance in a few digits, which never round to a certainty that it is not. */
export function chanceText(chance: number): string {
  if (chance === 0 || chance === 1) return `${100 * chance}%`;
  if (chance < 0.001) return "under 0.1%";
  return chance > 0.999 ? "over 99.9%" : `${(100 * chance).toFixed(1)}%`;
}
