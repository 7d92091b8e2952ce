// When a replay was played. Programs write nonsense here too, so a date that cannot be right is taken as none.

/** Minesweeper is no older than this. */
const [EARLIEST, LATEST] = [Date.UTC(1989, 0), Date.UTC(2100, 0)];

export function dateOfMillis(millis: number): string | undefined {
  return millis >= EARLIEST && millis < LATEST ? new Date(millis).toISOString().slice(0, 19) : undefined;
}

/** `time` is the hour, the minute and the second. */
export function dateOfParts(
  year: number,
  month: number,
  day: number,
  time: readonly number[],
): string | undefined {
  const isOnCalendar = month >= 1 && month <= 12 && day >= 1 && day <= 31;
  return isOnCalendar ? dateOfMillis(Date.UTC(year, month - 1, day, ...time)) : undefined;
}

/** Arbiter writes `17.4.2018.19:45:57`, in its own files and in those that it converts. */
export function arbiterDateIn(text: string): string | undefined {
  const [day, month, year, ...time] =
    /(\d+)\.(\d+)\.(\d{4})\.(\d+):(\d+):(\d+)/.exec(text)?.slice(1).map(Number) ?? [];
  return dateOfParts(year, month, day, time);
}
