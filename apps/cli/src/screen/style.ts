// A style as a "select graphic rendition" escape sequence.
import type { Capabilities, Style, TerminalColour } from "./frame.js";

export const RESET = "\x1b[0m";

/** The first of the eight basic colours is 30 for text and 40 for its background. Their bright forms lie 60 further on. */
function colourCode([full, basic]: TerminalColour, first: 30 | 40, colours: 16 | 256): string {
  if (colours === 256) return `${first + 8};5;${full}`;
  return String(basic < 8 ? first + basic : first + 60 + basic - 8);
}

/** Sets just this style, whatever came before. */
export function styleEscape(style: Style, colours: Capabilities["colours"]): string {
  const { foreground, background, bold, underline, inverse } = style;
  const codes = ["0", bold && "1", underline && "4", inverse && "7"];
  if (colours !== 0)
    codes.push(
      foreground && colourCode(foreground, 30, colours),
      background && colourCode(background, 40, colours),
    );
  return `\x1b[${codes.filter(Boolean).join(";")}m`;
}
