/** A table as plain cells. Whatever shows it escapes them, and lays them out in its own way. */
export interface Table {
  readonly headings: readonly string[];
  /** Whether each column holds words, which are set to the left. */
  readonly isText: readonly boolean[];
  readonly rows: readonly (readonly string[])[];
}

export type Column<T> = readonly [heading: string, cell: (row: T, at: number) => string, isText?: boolean];

export function tableOf<T>(columns: readonly Column<T>[], rows: readonly T[]): Table {
  return {
    headings: columns.map(([heading]) => heading),
    isText: columns.map(([, , isText]) => isText ?? false),
    rows: rows.map((row, at) => columns.map(([, cell]) => cell(row, at))),
  };
}
