// What a player has made of drills, so that a missed one comes back. It is a small Leitner system: a missed drill is due
// until it is answered rightly, is due once more half a day after that, and is then learned.
import { MAX_SIDE, positionOfRows, positionRows } from "@sweeplab/core";
import * as z from "zod";
import { DRILL_PATTERNS, type Drill } from "../drill/drill.js";
import { newestFirst, type OpenStore, type Store } from "./store.js";

/** How many right answers in a row a missed drill takes. */
const LEARNED = 2;
const WAIT_MS = 12 * 60 * 60 * 1000;

const card = z
  .object({
    kind: z.literal("drill"),
    rows: z
      .array(
        z
          .string()
          .regex(/^[0-8H]+$/)
          .max(MAX_SIDE),
      )
      .min(1)
      .max(MAX_SIDE),
    mines: z.int().min(0),
    pattern: z.enum(DRILL_PATTERNS),
    depth: z.int().min(0),
    /** The right answers since the last wrong one. */
    streak: z.int().min(0),
    answered: z.iso.datetime(),
  })
  .refine(({ rows }) => rows.every((row) => row.length === rows[0].length));
/** A stored game whose mistakes have all been drilled, so that it need not be reviewed again. */
const doneGame = z.object({ kind: z.literal("game"), name: z.string() });

type Card = z.infer<typeof card>;
type Entry = Card | z.infer<typeof doneGame>;

function keyOf(rows: readonly string[], mines: number): string {
  return `${mines} ${rows}`;
}

export function keyOfDrill({ position }: Drill): string {
  return keyOf(positionRows(position), position.mines);
}

function drillOfCard({ rows, mines, pattern, depth }: Card): Drill {
  return { position: positionOfRows(rows, mines), pattern, depth };
}

export class DrillLog {
  private readonly store: Store<Entry>;
  /** By position. The most recently answered comes last. */
  private readonly cards = new Map<string, { readonly name: string | null; readonly value: Card }>();
  private readonly doneGames = new Set<string>();

  constructor(open: OpenStore) {
    this.store = open({
      place: "drills",
      format: "sweeplab-drill",
      version: 1,
      schema: z.union([card, doneGame]),
    });
    for (const { name, value } of [...newestFirst(this.store)].reverse()) {
      if (value.kind === "game") this.doneGames.add(value.name);
      else this.cards.set(keyOf(value.rows, value.mines), { name, value });
    }
  }

  /** The longest waiting comes first. */
  due(): Drill[] {
    const isDue = ({ streak, answered }: Card): boolean =>
      streak === 0 || (streak < LEARNED && Date.now() - Date.parse(answered) >= WAIT_MS);
    return [...this.cards.values()].flatMap(({ value }) => (isDue(value) ? drillOfCard(value) : []));
  }

  has(drill: Drill): boolean {
    return this.cards.has(keyOfDrill(drill));
  }

  /** One that is right the first time is learned at once. */
  record(drill: Drill, isRight: boolean): void {
    const { position, pattern, depth } = drill;
    const key = keyOfDrill(drill);
    const old = this.cards.get(key);
    const streak = isRight ? (old ? old.value.streak + 1 : LEARNED) : 0;
    const answered = new Date().toISOString();
    const value: Card = {
      kind: "drill",
      rows: positionRows(position),
      mines: position.mines,
      pattern,
      depth,
      streak,
      answered,
    };
    const name = this.store.add(value);
    if (name !== null && old?.name) this.store.remove(old.name);
    this.cards.delete(key);
    this.cards.set(key, { name: name ?? old?.name ?? null, value });
  }

  isDone(game: string): boolean {
    return this.doneGames.has(game);
  }

  markDone(game: string): void {
    this.doneGames.add(game);
    this.store.add({ kind: "game", name: game });
  }
}
