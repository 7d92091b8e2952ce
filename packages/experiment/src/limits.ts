// What a run may ask for. The command and the library check against these before they load the rest.
export const MAX_GAMES: number = 10 ** 10;
export const MAX_SHARDS = 100_000;
export const MAX_THREADS = 1024;
export const MAX_TIMEOUT_SECONDS = 86_400;
export const MOST_MINE_COUNTS = 1000;
/** Enough for every start square of 100x100. */
export const MOST_DEALS = 2000;
