// Keeps records in the browser, each under a key of its own, with its format and version.

import { NEWER, type OpenStore, readRecord, recordName, recordText } from "@sweeplab/app";
import { parseJson } from "@sweeplab/core/decode";
import { banner } from "./banner.js";

function guarded<T>(step: () => T, otherwise: T): T {
  try {
    return step();
  } catch {
    banner.value =
      "This browser stores nothing for the page, or has no room left. Play goes on, but a reload will lose it.";
    return otherwise;
  }
}

export const inBrowser: OpenStore = (kind) => {
  const prefix = `sweeplab/${kind.place}/`;
  return {
    add: (fields) =>
      guarded(() => {
        const name = recordName();
        localStorage.setItem(prefix + name, recordText(kind, fields));
        return name;
      }, null),
    names: () =>
      guarded(() => Object.keys(localStorage), [])
        .flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []))
        .sort()
        .reverse(),
    read(name) {
      const value = readRecord(kind, parseJson(localStorage.getItem(prefix + name) ?? ""));
      if (value !== NEWER && value !== null) return value;
      banner.value = `A stored record is ${value === NEWER ? "from a newer sweeplab" : "damaged"}, and was left alone.`;
      return null;
    },
    remove: (name) => localStorage.removeItem(prefix + name),
  };
};
