import { checked, InputError, messageOf } from "@sweeplab/core";
import { decodeText } from "@sweeplab/core/decode";
import * as z from "zod";
import { type NetworkName, QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";
import { type Model, modelOf, unitParts } from "./model.js";
import { UNITS_AT_ONCE } from "./network.js";

const HEADER = { format: "sweeplab-model", version: 1 } as const;

/** Far past any weight that training gives, and small enough that no score overflows. */
const weight = z.number("a weight").min(-1e6, "at least -1e6").max(1e6, "at most 1e6");

function byName<T>(names: readonly string[], value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z.strictObject(Object.fromEntries(names.map((name) => [name, value])), "weights by feature");
}

/** Each of a network's lists has one weight for each hidden unit, and `bias` says how many those are. */
function networkSchema(network: NetworkName): z.ZodType<Record<string, number[]>> {
  return byName(unitParts(network), z.array(weight, "a list of weights")).superRefine((lists, context) => {
    const units = lists.bias.length;
    const refuse = (part: string, message: string): void =>
      context.addIssue({ code: "custom", path: [part], message });
    if (units % UNITS_AT_ONCE !== 0) refuse("bias", `a list whose length is a multiple of ${UNITS_AT_ONCE}`);
    for (const [part, { length }] of Object.entries(lists))
      if (length !== units) refuse(part, `a list of ${units} weights, as bias is`);
  });
}

const schema = z.object(
  {
    format: z.literal(HEADER.format, `"${HEADER.format}"`),
    version: z.literal(HEADER.version, `${HEADER.version} for this sweeplab`),
    name: z.string("text"),
    madeBy: z.array(z.string("text"), "a list of steps").default([]),
    quickScore: byName(QUICK_FEATURES, weight),
    lookahead: networkSchema("lookahead"),
    winChance: networkSchema("winChance"),
    thirdPly: byName(THIRD_PLY_FEATURES, weight),
  },
  "a JSON object",
);

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError("invalid-value", { name: "model" }, `model must be JSON: ${messageOf(error)}.`);
  }
}

/** A malformed file is refused with the place of its fault, such as `model.lookahead.bias[3]`. */
export function readModel(bytes: Uint8Array): Model {
  return modelOf(checked(schema, parse(decodeText(bytes)), "model"));
}

export function writeModel(model: Model): string {
  const named = (names: readonly string[], valueAt: (place: number) => unknown): object =>
    Object.fromEntries(names.map((feature, place) => [feature, valueAt(place)]));
  const network = (name: NetworkName): object => {
    const parts = unitParts(name);
    return named(parts, (place) => [...model[name].filter((_, at) => at % parts.length === place)]);
  };
  return `${JSON.stringify({
    ...HEADER,
    name: model.name,
    madeBy: model.madeBy,
    quickScore: named(QUICK_FEATURES, (place) => model.quickScore[place]),
    lookahead: network("lookahead"),
    thirdPly: named(THIRD_PLY_FEATURES, (place) => model.thirdPly[place]),
    winChance: network("winChance"),
  })}\n`;
}
