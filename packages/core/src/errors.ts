// Errors and notes. Code decides by a notice's `code` and `data`, and never reads its words.
import type { BoardCodes } from "./codes/boards.js";
import type { FileCodes } from "./codes/files.js";
import type { LabCodes } from "./codes/lab.js";
import type { ReportCodes } from "./codes/reports.js";
import type { RunCodes } from "./codes/runs.js";
import type { SolverCodes } from "./codes/solvers.js";

/** Every code, with the data that it carries. A released code keeps its meaning. */
export interface Codes extends BoardCodes, FileCodes, LabCodes, ReportCodes, RunCodes, SolverCodes {}
export type Code = keyof Codes;

/** Something to tell the user: why an input was refused, or what was made of one. It is plain data, so it crosses threads. */
export interface Notice<C extends Code = Code> {
  readonly code: C;
  readonly data: Codes[C];
  /** What happened, in words that hold in every front end. */
  readonly text: string;
  /** What to do about it, in the library's terms. A front end with other controls has a remedy of its own. */
  readonly remedy?: string;
}

/** A front end's remedies, for the codes whose remedy names a flag, a button or an option. */
export type Remedies = { readonly [C in Code]?: (data: Codes[C]) => string };

export function notice<C extends Code>(code: C, data: Codes[C], text: string, remedy?: string): Notice<C> {
  return { code, data, text, remedy };
}

/** A notice as sentences, with the front end's own remedy where it has one. */
export function noticeText<C extends Code>(told: Notice<C>, remedies: Remedies = {}): string {
  const remedy = remedies[told.code]?.(told.data) ?? told.remedy;
  return remedy ? `${told.text} ${remedy}` : told.text;
}

export function hasCode<C extends Code>(told: Notice, code: C): told is Notice<C> {
  return told.code === code;
}

/** A notice that is thrown. Its message names the cause and the remedy. */
export class NoticeError<C extends Code = Code> extends Error implements Notice<C> {
  constructor(
    readonly code: C,
    readonly data: Codes[C],
    readonly text: string,
    readonly remedy?: string | undefined,
  ) {
    super(noticeText({ code, data, text, remedy }));
  }

  static from<C extends Code>({ code, data, text, remedy }: Notice<C>): NoticeError<C> {
    return new this(code, data, text, remedy);
  }
}

/** Something that the caller supplied cannot be used. */
export class InputError<C extends Code = Code> extends NoticeError<C> {
  override readonly name: string = "InputError";
}

export function isInputError(thrown: unknown): thrown is InputError {
  return thrown instanceof InputError;
}

/** Whatever was thrown, as a notice. */
export function noticeOf(thrown: unknown): Notice {
  if (thrown instanceof NoticeError) return notice(thrown.code, thrown.data, thrown.text, thrown.remedy);
  return notice("failure", {}, messageOf(thrown));
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}
