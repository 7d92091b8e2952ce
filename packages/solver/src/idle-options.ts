import { readOptions, type SolverOptions } from "./options.js";
import { type BuiltIn, presetOf } from "./presets.js";

/** Why an option that differs from its preset's does nothing, or false if it does something. */
function whyIdle(name: keyof SolverOptions, options: SolverOptions, preset: SolverOptions): string | false {
  const { lookahead, learned, endgame, third, candidates } = options;
  if (name === "fifty" || name === "lookahead") return false;
  if (name === "endgame") return endgame + preset.endgame === 1 && "a guess has at least 2 layouts";
  if (name === "regions" || name === "work") return endgame < 2 && "it needs an endgame of 2 or more";
  if (!lookahead) return "it needs lookahead=on";
  if (name === "narrow") return endgame === 0 && "it needs the endgame on";
  if (name === "margin") return candidates < 2 && "it needs 2 or more candidates";
  if (name !== "third") return false;
  if (!learned) return "it needs learned=on";
  return (
    Math.min(Math.max(third, preset.third), candidates) < 2 &&
    "the third ply needs 2 or more guesses to compare"
  );
}

/** A sentence for each option in a solver's name that changes no game. */
export function idleOptions(solver: string, { options }: BuiltIn): string[] {
  const preset = presetOf(solver)?.options;
  if (!options || !preset || !solver.includes(":")) return [];
  const given = readOptions(solver.slice(solver.indexOf(":") + 1));
  return given.flatMap(([name, value], at) => {
    const why = given.slice(at + 1).some(([later]) => later === name)
      ? "it is given again, and the last one counts"
      : options[name] === preset[name]
        ? "that is its value anyway"
        : whyIdle(name, options, preset);
    return why ? `In ${solver}, ${name}=${value} has no effect: ${why}.` : [];
  });
}
