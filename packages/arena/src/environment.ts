import { type AnyDealer, dealerFor, type Grading, Referee, SharedReasoner } from "@sweeplab/analysis";
import {
  COVERED,
  checked,
  checkSquare,
  type Deal,
  FieldView,
  InputError,
  type Layout,
  Minefield,
  messageOf,
  type Square,
  ViewJson,
  withCommas,
} from "@sweeplab/core";
import * as z from "zod";
import { longList, parseJsonLine, squareList } from "./json-line.js";
import { oddsFields } from "./odds-json.js";

/** Runs play seed 1 by default, and a model must not be measured on the boards that it was trained on. */
export const TRAINING_SEED = 2;

/** What may be in play at once. At either limit, the games take a few hundred megabytes. */
const MOST_GAMES = 2 ** 15;
const MOST_SQUARES = 2 ** 23;

/** The same limit as for a file. */
export const LONGEST_REQUEST: number = 2 ** 26;

const FORMS = '{"reset":[id,...]} or {"moves":[{"id":id,"open":[[row,col],...]},...]}';
const INDEX = "a game's index, which is a whole number from 0";

const idSchema = z.int(INDEX).min(0, INDEX);
/** A game goes by its index, unless the caller gives it an id of its own. So one game can be in play several times over. */
const resetSchema = z.union(
  [idSchema, z.object({ id: idSchema, game: idSchema })],
  `${INDEX}, or {"id":id,"game":index}`,
);
const moveSchema = z.object(
  {
    id: idSchema,
    open: squareList(z.number("a number")),
  },
  '{"id":id,"open":[[row,col],...]}',
);
const requestSchema = z.compile(
  z
    .object(
      {
        reset: longList(resetSchema, "a list of ids").nullish(),
        moves: longList(moveSchema, "a list").nullish(),
      },
      FORMS,
    )
    .refine(({ reset, moves }) => !reset !== !moves, `either ${FORMS}`),
);

export interface EnvironmentOptions {
  /** Each game carries every square's chance of a mine. */
  readonly odds?: boolean;
  /** Every square that can be proved safe is opened for the caller, and each game carries the odds. */
  readonly guessesOnly?: boolean;
}

/** All that one game in play needs. It is used again for another game once that one is over. */
interface Slot {
  readonly field: Minefield;
  readonly json: ViewJson;
  readonly referee: Referee;
}

function parse(line: string): unknown {
  if (line.length > LONGEST_REQUEST) {
    const text = `The line is over the limit of ${LONGEST_REQUEST / 2 ** 20} MB.`;
    throw new InputError("line-too-long", { most: LONGEST_REQUEST }, text, "Send less at a time.");
  }
  try {
    return parseJsonLine(line);
  } catch (thrown) {
    if (thrown instanceof InputError) throw thrown;
    throw new InputError("not-json", {}, `The line is not JSON (${messageOf(thrown)}).`, `Send ${FORMS}.`);
  }
}

function click({ field, referee }: Slot, squares: Iterable<Square>): Grading[] {
  const gradings: Grading[] = [];
  for (const [row, col] of squares) {
    if (field.status !== "playing" || field.numberAt(row, col) !== COVERED) continue;
    gradings.push(referee.grade(row, col));
    field.open(row, col);
  }
  return gradings;
}

function gradesField(gradings: readonly Grading[]): string {
  const grades = `,"grades":[${gradings.map(({ grade }) => `"${grade}"`).join()}]`;
  if (!gradings.some(({ isEstimated }) => isEstimated)) return grades;
  return `${grades},"estimated":[${gradings.map(({ isEstimated }) => isEstimated)}]`;
}

function oddsOf({ field, referee }: Slot): string {
  const risks = referee.probabilities();
  return `,${oddsFields(field.width, risks, referee.reasoner.counter.verdict === "exact")}`;
}

/** Serves a deal's games to a caller who drives them, such as a training loop. */
export class Environment {
  /** How many games may be in play. Past that, the one that has waited longest is dropped. */
  readonly capacity: number;
  private readonly dealer: AnyDealer;
  /** By id, in the order that they were last named. */
  private readonly games = new Map<number, Slot>();
  private readonly spare: Slot[] = [];
  /** Thousands of games may be in play, and a reasoner for each one's referee would take too much memory. */
  private readonly sharedReasoner = new SharedReasoner();

  constructor(
    private readonly deal: Deal,
    private readonly options: EnvironmentOptions = {},
  ) {
    this.dealer = dealerFor(deal);
    // A board that is too dense for a no-guess layout is refused here, and not line by line.
    if (deal.noGuess) this.dealer.layout(0);
    this.capacity = Math.min(MOST_GAMES, Math.floor(MOST_SQUARES / (deal.board.width * deal.board.height)));
  }

  /** The reply to one line. All of a line is checked before any of it is done, so a bad one changes nothing. */
  answer(line: string): string {
    try {
      const { reset, moves } = checked(requestSchema, parse(line), "line");
      return `{"games":[${(reset ? this.reset(reset) : this.move(moves ?? [])).join()}]}`;
    } catch (thrown) {
      if (thrown instanceof InputError) return JSON.stringify({ error: thrown.message, code: thrown.code });
      throw thrown;
    }
  }

  private reset(entries: readonly z.output<typeof resetSchema>[]): string[] {
    if (entries.length > this.capacity) {
      const text = `At most ${withCommas(this.capacity)} games of this size can be in play.`;
      throw new InputError("too-many-games", { most: this.capacity }, text, "Reset fewer at a time.");
    }
    const ids = entries.map((entry) => (typeof entry === "number" ? entry : entry.id));
    // The search for a no-guess layout can fail, so all are dealt before any game is touched.
    const layouts = entries.map((entry): Layout => {
      const layout = this.dealer.layout(typeof entry === "number" ? entry : entry.game);
      return { ...layout, mined: layout.mined.slice() };
    });
    for (const id of ids) this.drop(id);
    const room = this.capacity - new Set(ids).size;
    for (const idle of this.games.keys()) {
      if (this.games.size <= room) break;
      this.drop(idle);
    }
    return ids.map((id, at) => {
      const slot = this.games.get(id) ?? this.spare.pop() ?? this.newSlot(layouts[at]);
      slot.field.reset(layouts[at]);
      slot.referee.newGame();
      slot.field.open(...this.deal.start);
      return this.endTurn(id, slot);
    });
  }

  private move(moves: readonly { id: number; open: Iterable<Square> }[]): string[] {
    const named = new Set<number>();
    const slots = moves.map(({ id, open }) => {
      const slot = this.games.get(id);
      if (slot === undefined) {
        const text = `Game ${id} is not in play: it was never reset, has ended, or was the longest idle of more than ${withCommas(this.capacity)}.`;
        throw new InputError("game-not-in-play", { id }, text, `Send {"reset":[${id}]} to start it.`);
      }
      if (named.has(id)) {
        const text = `Game ${id} is named twice.`;
        throw new InputError("game-named-twice", { id }, text, "Put its squares in one list.");
      }
      named.add(id);
      for (const [row, col] of open) checkSquare(slot.field, row, col);
      return slot;
    });
    return moves.map(({ id, open }, at) => this.endTurn(id, slots[at], gradesField(click(slots[at], open))));
  }

  private newSlot(layout: Layout): Slot {
    const field = new Minefield(layout);
    const view = new FieldView(field);
    return { field, json: new ViewJson(view), referee: new Referee(view, this.sharedReasoner) };
  }

  /** Plays the proved moves if it is to, says how the game then stands, as JSON, and frees its slot if it is over. */
  private endTurn(id: number, slot: Slot, grades = ""): string {
    const { odds, guessesOnly } = this.options;
    if (guessesOnly && slot.field.status === "playing")
      slot.referee.openProved((row, col) => slot.field.open(row, col));
    const { status } = slot.field;
    this.games.delete(id);
    if (status === "playing") this.games.set(id, slot);
    else this.spare.push(slot);
    const outcome = status === "playing" ? null : `"${status}"`;
    return `{"id":${id},${slot.json.fields()},"outcome":${outcome}${grades}${odds || guessesOnly ? oddsOf(slot) : ""}}`;
  }

  private drop(id: number): void {
    const slot = this.games.get(id);
    if (slot === undefined) return;
    this.games.delete(id);
    this.spare.push(slot);
  }
}
