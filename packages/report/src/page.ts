// The parts of a page that needs no script and no network.
import type { Table } from "@sweeplab/core";
import { escapeText } from "./charts/labels.js";

const STYLE = `
body { max-width: 54rem; margin: 2.5rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif; color: #24292f; background: #fff; overflow-wrap: anywhere }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: .3rem }
h2 { font-size: 1.2rem; margin: 2.2rem 0 .6rem; border-bottom: 1px solid #d0d7de }
figure { margin: 0; break-inside: avoid }
svg { width: 100%; height: auto }
figcaption, .quiet { color: #57606a; font-size: .9rem }
.finding { font-size: 1.1rem; margin: .4rem 0 }
.caveat { border-left: 4px solid #d55e00; background: #fff5ee; padding: .3rem .8rem; margin: .3rem 0 }
.table { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-size: .9rem; font-variant-numeric: tabular-nums; border-block: 2px solid #24292f }
th, td { padding: .25rem .6rem; text-align: right; white-space: nowrap }
th { border-bottom: 1px solid #24292f }
tbody tr:nth-child(even) { background: #f6f8fa }
.text { text-align: left; white-space: normal; min-width: 6rem }
pre { background: #f6f8fa; padding: .8rem; white-space: pre-wrap; font-size: .85rem }
`;

export function element(tag: string, text: string, className = ""): string {
  return `<${tag}${className && ` class="${className}"`}>${escapeText(text)}</${tag}>`;
}

export function tableHtml({ headings, isText, rows }: Table): string {
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, col) => element(tag, cell, isText[col] ? "text" : "")).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("\n");
  return `<div class="table"><table><thead>${row("th", headings)}</thead><tbody>${body}</tbody></table></div>`;
}

/** `body` is HTML. */
export function pageOf(title: string, body: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
${element("title", title)}
<style>${STYLE}</style>
</head>
<body>
${body.join("\n")}
</body>
</html>
`;
}
