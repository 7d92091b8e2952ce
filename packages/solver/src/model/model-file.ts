import { checked, InputError } from "@sweeplab/core";
import { decodeText, parseJson } from "@sweeplab/core/decode";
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

function networkSchema(network: NetworkName): z.ZodType<Record<string, number[]>> {
  return byName(unitParts(network), z.array(weight, "a list of weights")).refine(
    (parts) =>
      Object.values(parts).every(
        ({ length }) => length === parts.bias.length && length % UNITS_AT_ONCE === 0,
      ),
    `lists of one length, a multiple of ${UNITS_AT_ONCE}`,
  );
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

export function readModel(bytes: Uint8Array): Model {
  const json = parseJson(decodeText(bytes));
  if (json === undefined) throw new InputError("uncoded", {}, "it is not JSON.");
  return modelOf(checked(schema, json, "model"));
}

export function writeModel(model: Omit<Model, "digest">): string {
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
