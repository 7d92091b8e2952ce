import { checked, InputError } from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
import { z } from "zod";
import { QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";
import { type Model, modelOf, UNIT_PARTS, type Weights } from "./model.js";
import { UNITS_AT_ONCE } from "./network.js";

const HEADER = { format: "sweeplab-model", version: 1 } as const;

/** Far past any weight that training gives, and small enough that no score overflows. */
const weight = z.number("a weight").min(-1e6, "at least -1e6").max(1e6, "at most 1e6");

function byName<T>(names: readonly string[], value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z.strictObject(Object.fromEntries(names.map((name) => [name, value])), "weights by feature");
}

const schema = z.object(
  {
    format: z.literal(HEADER.format, `"${HEADER.format}"`),
    version: z.literal(HEADER.version, `${HEADER.version} for this sweeplab`),
    name: z.string("text"),
    quickScore: byName(QUICK_FEATURES, weight),
    lookahead: byName(UNIT_PARTS, z.array(weight, "a list of weights")).refine(
      (parts) =>
        Object.values(parts).every(
          ({ length }) => length === parts.bias.length && length % UNITS_AT_ONCE === 0,
        ),
      `lists of one length, a multiple of ${UNITS_AT_ONCE}`,
    ),
    thirdPly: byName(THIRD_PLY_FEATURES, weight),
  },
  "a JSON object",
);

export function readModel(bytes: Uint8Array): Model {
  const json = parseJson(decodeText(bytes));
  if (json === undefined) throw new InputError("it is not JSON.");
  return modelOf(checked(schema, json, "model"));
}

export function writeModel(name: string, { quickScore, lookahead, thirdPly }: Weights): string {
  const named = (names: readonly string[], valueAt: (place: number) => unknown): object =>
    Object.fromEntries(names.map((feature, place) => [feature, valueAt(place)]));
  return `${JSON.stringify({
    ...HEADER,
    name,
    quickScore: named(QUICK_FEATURES, (place) => quickScore[place]),
    lookahead: named(UNIT_PARTS, (place) => [
      ...lookahead.filter((_, at) => at % UNIT_PARTS.length === place),
    ]),
    thirdPly: named(THIRD_PLY_FEATURES, (place) => thirdPly[place]),
  })}\n`;
}
