import type { z } from "zod";

/** One version of a kind of record. Its schema turns the record's JSON into a value. */
export interface StoredFormat<T> {
  /** Where such records are kept: a folder's name, for one. */
  readonly place: string;
  readonly format: string;
  readonly version: number;
  readonly schema: z.ZodType<T>;
}

/** Records of one kind, wherever an app keeps them. Trouble there never stops play. */
export interface Store<T> {
  /** Returns the new record's name, or null where it could not be written. */
  add(fields: object): string | null;
  /** Newest first. */
  names(): string[];
  /** Null where the record is gone, damaged or from a later version. */
  read(name: string): T | null;
  remove(name: string): void;
}

export type OpenStore = <T>(format: StoredFormat<T>) => Store<T>;

export interface Stored<T> {
  readonly name: string;
  readonly value: T;
}

/** Reads each record only when it is reached. */
export function* newestFirst<T>(store: Store<T>): Generator<Stored<T>> {
  for (const name of store.names()) {
    const value = store.read(name);
    if (value !== null) yield { name, value };
  }
}
