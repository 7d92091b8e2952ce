import { checked, InputError, messageOf } from "@sweeplab/core";
import { decodeText } from "@sweeplab/core/decode";
import * as z from "zod";
import { QUICK_FEATURES, THIRD_PLY_FEATURES } from "./feature-names.js";
import { type Model, modelOf, UNIT_PARTS } from "./model.js";
import { UNITS_AT_ONCE } from "./network.js";

const HEADER = { format: "sweeplab-model", version: 2 } as const;

/** Far past any weight that training gives, and small enough that no score overflows. */
const weight = z.number("a weight").min(-1e6, "at least -1e6").max(1e6, "at most 1e6");

function byName<T>(names: readonly string[], value: z.ZodType<T>): z.ZodType<Record<string, T>> {
  return z.strictObject(Object.fromEntries(names.map((name) => [name, value])), "weights by feature");
}

/** Each of the network's lists has one weight for each hidden unit, and `bias` says how many those are. */
function networkSchema(): z.ZodType<Record<string, number[]>> {
  return byName(UNIT_PARTS, z.array(weight, "a list of weights")).superRefine((lists, context) => {
    const units = lists.bias.length;
    const refuse = (part: string, message: string): void =>
      context.addIssue({ code: "custom", path: [part], message });
    if (units % UNITS_AT_ONCE !== 0) refuse("bias", `a list whose length is a multiple of ${UNITS_AT_ONCE}`);
    for (const [part, { length }] of Object.entries(lists))
      if (length !== units) refuse(part, `a list of ${units} weights, as bias is`);
  });
}

/** Version 1 also holds a network `winChance`. No move depends on it, so it is passed over. */
const schema = z.object(
  {
    format: z.literal(HEADER.format, `"${HEADER.format}"`),
    version: z.literal([1, HEADER.version], `1 or ${HEADER.version} for this sweeplab`),
    name: z.string("text"),
    madeBy: z.array(z.string("text"), "a list of steps").default([]),
    quickScore: byName(QUICK_FEATURES, weight),
    lookahead: networkSchema(),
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
  return `${JSON.stringify({
    ...HEADER,
    name: model.name,
    madeBy: model.madeBy,
    quickScore: named(QUICK_FEATURES, (place) => model.quickScore[place]),
    lookahead: named(UNIT_PARTS, (place) => [
      ...model.lookahead.filter((_, at) => at % UNIT_PARTS.length === place),
    ]),
    thirdPly: named(THIRD_PLY_FEATURES, (place) => model.thirdPly[place]),
  })}\n`;
}
