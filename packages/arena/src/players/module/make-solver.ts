// From what a user's module exports to its solver.
import type { GuessRule, Solver } from "../../solver.js";
import type { ModuleOptions } from "./module-options.js";

const MAKER = "export default ({ weight = 0.5 }) => ({ guess(view) { ... } })";
const RULE = "export default { guess(view) { return [row, col]; } }";
/** A function that asks its options for one of these was meant to be given a view. */
const VIEW_METHODS: readonly string[] = ["risks", "whatIf"];

function isSolver(value: unknown): value is Solver | GuessRule {
  const { nextMoves, guess } = (value ?? {}) as Partial<Solver & GuessRule>;
  return typeof nextMoves === "function" || typeof guess === "function";
}

/** Calls a solver's class or function, and notes which options it reads. */
function make(maker: (options?: unknown) => unknown, options: ModuleOptions, read: Set<string>): unknown {
  const watched = new Proxy(options, {
    get(_, name) {
      if (typeof name !== "string") return undefined;
      if (VIEW_METHODS.includes(name) && !(name in options))
        throw new Error(
          `its default export is called with options to make a solver, and not with a view. Write: ${RULE}`,
        );
      read.add(name);
      return Reflect.get(options, name);
    },
  });
  // A parameter with a default of its own keeps that default, unless options are given.
  const given = maker.length > 0 || Object.keys(options).length > 0 ? [watched] : [];
  const isClass = isSolver(maker.prototype) || /^class\b/.test(String(maker));
  return isClass ? Reflect.construct(maker, given) : maker(...given);
}

/** A mistyped option would otherwise be ignored, and a comparison of its values would find no difference. */
function refuseUnread(options: ModuleOptions, read: ReadonlySet<string>): void {
  const unread = Object.keys(options).find((name) => !read.has(name));
  if (unread === undefined) return;
  if (read.size > 0) throw new Error(`it has no option ${unread}. It reads ${[...read].join(", ")}.`);
  throw new Error(`it reads no options as it is made, so ${unread} would be ignored. Write: ${MAKER}`);
}

/** The default export may be a solver, its class or a function that makes one. Or the module itself is one. */
export async function makeSolver(
  module: Record<string, unknown>,
  options: ModuleOptions,
): Promise<Solver | GuessRule> {
  const exported = module.default;
  const read = new Set<string>();
  const isMaker =
    typeof exported === "function" && !isSolver(exported) && typeof module.nextMoves !== "function";
  const made = isMaker ? await make(exported as () => unknown, options, read) : exported;
  const solver = isSolver(made) ? made : module;
  if (!isSolver(solver)) throw new Error(`it exports no solver. Write: ${RULE}`);
  refuseUnread(options, read);
  return solver;
}
