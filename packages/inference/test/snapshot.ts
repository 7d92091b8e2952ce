/** A deep copy of an object's data. Its arrow functions cannot be cloned, and never change. */
export const snapshot = (object) =>
  structuredClone(Object.entries(object).filter(([, value]) => typeof value !== "function"));
