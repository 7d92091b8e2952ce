import { printable, type Table } from "@sweeplab/core";
import type { RunResult } from "@sweeplab/experiment";
import { commandOf, machineText, setting } from "./about.js";
import { AUDIT_KEY, auditStories, auditTable } from "./audit.js";
import { type Note, notesOf } from "./notes.js";
import { type Report, runsOf, verdictsOf } from "./report.js";
import { pairsTable, resultsTable } from "./tables.js";

const ENTITIES: Readonly<Record<string, string>> = { "<": "&lt;", ">": "&gt;", "&": "&amp;" };

/** Anyone's text, with nothing in it left to be read as markup or as a link. */
function escapeText(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]|~$#!]|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/[<>&]/g, (sign) => ENTITIES[sign]);
}

function tableLines({ headings, isText, rows }: Table): string {
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = line(isText.map((text) => (text ? "---" : "---:")));
  return [line(headings), rule, ...rows.map((row) => line(row.map(escapeText)))].join("\n");
}

/** An indented block has no fence that a command could close. */
function codeLines(commands: readonly string[]): string {
  return commands.map((command) => `    ${printable(command)}`).join("\n");
}

function paragraph(text: string): string {
  return escapeText(text.trim()).replace(/^[-+]/, "\\$&");
}

function noteBlocks({ text, causes }: Note): string[] {
  const listed = causes.flatMap(({ text, replay }) => [
    paragraph(text),
    ...(replay ? [codeLines([replay])] : []),
  ]);
  return [paragraph(text), ...listed];
}

function auditBlocks(report: Report): string[] {
  const table = auditTable(report);
  const findings = auditStories(report).flatMap(({ story, habits }) => [
    paragraph(story.join(" ")),
    ...habits.flatMap(({ heading, commands }) => [heading, codeLines(commands)]),
  ]);
  return table === null ? [] : [tableLines(table), AUDIT_KEY, ...findings];
}

function originBlocks(run: RunResult): string[] {
  const played = `Played with ${escapeText(machineText(run))}`;
  const command = commandOf(run);
  return command === null ? [`${played}.`] : [`${played}:`, codeLines([command])];
}

export function toMarkdown(run: Report): string {
  const blocks = [
    `Win rates ${run.kind === "together" ? "of" : "on"} ${escapeText(setting(run))}.`,
    tableLines(resultsTable(run)),
    ...(run.kind === "compare" ? [tableLines(pairsTable(run))] : []),
    ...verdictsOf(run).map(({ text }) => paragraph(text)),
    ...notesOf(run).flatMap(noteBlocks),
    ...auditBlocks(run),
    ...runsOf(run).flatMap(originBlocks),
  ];
  return `${blocks.join("\n\n")}\n`;
}
