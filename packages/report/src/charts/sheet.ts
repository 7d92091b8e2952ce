import { INK, MARGIN, type Panel, ROOM, WIDTH } from "./draw.js";
import { escapeText, LABEL_FONT, LINE_HEIGHT, wrap } from "./labels.js";

/** The colours of a warning on the page. */
const RULE = "#d55e00";
const TINT = "#fff5ee";

function notesPanel(notes: readonly string[]): Panel {
  const lines = notes.flatMap((note) => wrap(note, ROOM - 2 * MARGIN));
  const box = lines.length * LINE_HEIGHT + MARGIN;
  const texts = lines.map(
    (line, at) => `<text x="${2 * MARGIN}" y="${(at + 1) * LINE_HEIGHT}">${escapeText(line)}</text>`,
  );
  const svg = `<rect x="${MARGIN}" width="${ROOM}" height="${box}" fill="${TINT}"/>
<rect x="${MARGIN}" width="4" height="${box}" fill="${RULE}"/>
<g fill="${INK}" font-family="${LABEL_FONT.fontFamily}" font-size="${LABEL_FONT.fontSize}">${texts.join("\n")}</g>`;
  return { svg, height: box + MARGIN };
}

/**
 * One SVG of a chart's panels. Its notes are drawn into it, so that they stay with it in a paper or on a slide.
 * `attributes` and `about` are markup for its root, and for the root's first children.
 */
export function sheet(
  panels: readonly Panel[],
  notes: readonly string[],
  attributes: string,
  about: string,
): string {
  let height = 0;
  const parts = [...panels, ...(notes.length > 0 ? [notesPanel(notes)] : [])].map((panel) => {
    const part = `<g transform="translate(0 ${height})">${panel.svg}</g>`;
    height += panel.height;
    return part;
  });
  const size = `width="${WIDTH}" height="${height}"`;
  return `<svg ${attributes} xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${WIDTH} ${height}">${about}
<rect ${size} fill="#ffffff"/>
${parts.join("\n")}
</svg>`;
}
