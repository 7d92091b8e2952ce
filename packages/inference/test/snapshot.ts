/** A deep copy of an object's data, without its functions or the way back to it from its work list. */
export const snapshot = ({ pending, ...rest }) => structuredClone([dataOf(rest), dataOf(pending)]);

const dataOf = (object) =>
  Object.entries(object).filter(([key, value]) => typeof value !== "function" && key !== "geometry");
