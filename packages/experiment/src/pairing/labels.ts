import { checkLabels } from "../plan/labels.js";
import { type Entrant, isStored } from "./entrants.js";

function comesTwice(label: string, labels: readonly string[]): boolean {
  return labels.indexOf(label) !== labels.lastIndexOf(label);
}

/**
 * What reports call the solvers of a comparison with run files, unless that is just their names. A stored solver keeps the
 * label that it was played with. One that comes twice is followed by its file, and if need be by its place.
 */
export function labelsOf(
  entrants: readonly Entrant[],
  given?: readonly string[],
): readonly string[] | undefined {
  const names = entrants.map(({ name }) => name);
  if (given) {
    checkLabels(given, names);
    return given;
  }
  const own = entrants.map((entrant) => (isStored(entrant) ? entrant.label : entrant.name));
  const withFiles = entrants.map((entrant, at) =>
    isStored(entrant) && comesTwice(own[at], own) ? `${own[at]} (${entrant.files[0]})` : own[at],
  );
  const labels = withFiles.map((label, at) => (comesTwice(label, withFiles) ? `${label} #${at + 1}` : label));
  return labels.every((label, at) => label === names[at]) ? undefined : labels;
}
