// The ways in which people and their programs write out a table of signs.
const letter = (at: number) => String.fromCharCode(65 + at);
const lines = (rows: string[]) => `${rows.join("\n")}\n`;
const join = (cells: string[][], gap: string) => cells.map((row) => row.join(gap));
const wide = (cells: string[][], width: number) =>
  cells.map((row) => row.map((cell) => cell.padStart(width)));
const quoted = (cells: string[][], quote: string) =>
  cells.map((row) => row.map((cell) => (/^-?\d+$/.test(cell) ? cell : quote + cell + quote)));
const labelled = (cells: string[][], across, down, corner = "") => [
  [corner, ...cells[0].map((_, col) => String(across(col)))],
  ...cells.map((row, at) => [String(down(at)), ...row]),
];
const ruled = (cells: string[][], [corner, dash, bar]: string) => {
  const rule = corner + cells[0].map(() => dash.repeat(4) + corner).join("");
  return lines([rule, ...wide(cells, 2).flatMap((row) => [`${bar} ${row.join(` ${bar} `)} ${bar}`, rule])]);
};
const same = (at: number) => at;
const next = (at: number) => at + 1;

export const SHAPES: Record<string, (cells: string[][]) => string> = {
  spaced: (cells) => lines(join(wide(cells, 2), " ")),
  commas: (cells) => lines(join(cells, ",")),
  semicolons: (cells) => lines(join(quoted(cells, '"'), ";")),
  tabs: (cells) => lines(join(cells, "\t")),
  "a pandas print": (cells) => lines(join(wide(labelled(cells, same, same), 2), " ")),
  "a pandas CSV": (cells) => lines(join(labelled(cells, same, same), ",")),
  "a CSV with only a heading": (cells) => lines(join([cells[0].map((_, col) => String(col)), ...cells], ",")),
  "lettered columns": (cells) => lines(join(wide(labelled(cells, letter, next), 2), " ")),
  "lettered rows": (cells) => lines(join(wide(labelled(cells, next, letter), 2), " ")),
  "named rows": (cells) => lines(join(wide(cells, 2), " ").map((row, at) => `Row ${at + 1}: ${row}`)),
  "a chess board": (cells) => {
    const [foot, ...rows] = join(
      wide(
        labelled(
          cells,
          (col) => letter(col).toLowerCase(),
          (row) => cells.length - row,
        ),
        2,
      ),
      " ",
    );
    return lines([...rows, foot]);
  },
  Markdown: (cells) => {
    const [head, ...rows] = labelled(cells, next, (row) => `**${row + 1}**`).map(
      (row) => `| ${row.join(" | ")} |`,
    );
    return lines([head, `|${":-:|".repeat(cells[0].length + 1)}`, ...rows]);
  },
  ruled: (cells) => ruled(cells, "+-|"),
  boxes: (cells) => ruled(cells, "┼─│"),
  brackets: (cells) => lines(cells.map((row) => row.map((cell) => `[${cell}]`).join(""))),
  Python: (cells) =>
    `board = [${join(quoted(cells, "'"), ", ")
      .map((row) => `[${row}]`)
      .join(",\n         ")}]\nprint(board)\n`,
  "Python's rows": (cells) => lines(join(quoted(cells, "'"), ", ").map((row) => `[${row}]`)),
  tuples: (cells) =>
    `(${join(quoted(cells, "'"), ", ")
      .map((row) => `(${row})`)
      .join(", ")})\n`,
  numpy: (cells) =>
    `[${join(quoted(cells, "'"), " ")
      .map((row) => `[${row}]`)
      .join("\n ")}]\n`,
  Rust: (cells) =>
    `let b: Vec<Vec<i32>> = vec![\n${join(quoted(cells, "'"), ", ")
      .map((row) => `    vec![${row}], // a row\n`)
      .join("")}];\n`,
  C: (cells) =>
    `int b[${cells.length}][${cells[0].length}] = {\n${join(quoted(cells, "'"), ", ")
      .map((row) => `  {${row}},\n`)
      .join("")}};\n`,
  JSON: (cells) => JSON.stringify({ name: "a [test]", start: [0, 0], grid: cells }, null, 2),
};

/** These need a character to a square. */
export const TIGHT_SHAPES: typeof SHAPES = {
  plain: (cells) => lines(join(cells, "")),
  "under its numbers": (cells) => lines([`${cells.length} ${cells[0].length}`, ...join(cells, "")]),
  framed: (cells) =>
    lines([
      `+${"-".repeat(cells[0].length)}+`,
      ...join(cells, "").map((row) => `|${row}|`),
      `+${"-".repeat(cells[0].length)}+`,
    ]),
  "a long string": (cells) => `board = """${join(cells, "").join("\n")}"""\n`,
  "a string with escapes": (cells) => `const board = "${join(cells, "").join("\\n")}";\n`,
  "a list of strings": (cells) => `rows = ${JSON.stringify(join(cells, ""), null, 4)}\n`,
};

export const SETTINGS: Record<string, (text: string) => string> = {
  bare: (text) => text,
  "under a title": (text) => `My game from 2026-12-25\n${text}`,
  "in a question": (text) => `I'm stuck (again) :( What's next?\n\n\`\`\`\n${text}\n\`\`\`\nThanks!\n`,
  "with CRLF": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
};
