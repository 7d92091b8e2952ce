/**
 * Throws if the code has broken one of its own rules. Tests run the source, and so run these checks. The mark below
 * lets the bundler drop every call, and since the condition is a function, nothing of it is left in a hot loop.
 */
/* @__NO_SIDE_EFFECTS__ */
export function assert(holds: () => boolean, rule: string): void {
  if (!holds()) throw new Error(`Assertion failed: ${rule}`);
}
