/** A deep copy of an object's data, without its functions or the way back to it from its worklist. */
export const snapshot = (object) =>
  JSON.parse(JSON.stringify(object, (key, value) => (key === "geometry" ? undefined : value)));
