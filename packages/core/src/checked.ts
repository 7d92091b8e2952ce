import type { z } from "zod";
import { InputError } from "./errors.js";

/** The start of a value, for a message. */
export function shown(value: unknown, depth = 2): string {
  if (typeof value === "function") return "a function";
  if (typeof value === "string")
    return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}...` : value);
  if (typeof value !== "object" || value === null) return String(value);
  if (ArrayBuffer.isView(value)) return `${value.byteLength} bytes`;
  const isList = Array.isArray(value);
  const parts = Object.entries(isList ? value.slice(0, 5) : value)
    .slice(0, 5)
    .map(([key, part], at) =>
      depth === 0 || at === 4 ? "..." : (isList ? "" : `${key}: `) + shown(part, depth - 1),
    );
  return isList ? `[${parts.join(", ")}]` : `{${parts.join(", ")}}`;
}

/**
 * A value from outside, as its schema reads it. The schema's messages end the sentence "NAME must be ...".
 * `name` is the value's own, or makes one from the path to the part that is wrong.
 */
export function checked<T>(
  schema: z.ZodType<T>,
  value: unknown,
  name: string | ((path: string[]) => string),
): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped key goes first, since it may be why another is missing.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  const path = issue.path.map(String);
  const part = path.reduce((whole, key) => (whole as Record<string, unknown> | undefined)?.[key], value);
  const subject =
    typeof name === "string" ? [name, ...path].join(".").replace(/\.(\d+)/g, "[$1]") : name(path);
  if (issue.code === "unrecognized_keys") {
    const text = `${subject} has the unknown key ${issue.keys.map((key) => shown(key)).join(" and ")}.`;
    throw new InputError("unknown-option", { names: issue.keys }, text, "Correct it, or leave it out.");
  }
  const text = `${subject} must be ${issue.message}, not ${shown(part)}.`;
  throw new InputError("invalid-value", { name: subject }, text);
}
