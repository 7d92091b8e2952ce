// The boards of a comparison with run files are those of the files. An option may choose among a sweep's, or else must agree.
import { boardName, type Deal, defaultStart, InputError, type Size } from "@sweeplab/core";
import { type DealsRequest, distinct } from "../plan/deals.js";
import { boardsDifference, kindOfLayout } from "../run-file/differences.js";
import type { StoredRun } from "./stored-run.js";

/** An option that was given, with its value in words, and what a deal has for it. */
interface Demand {
  readonly option: "board" | "mines" | "firstClick" | "start" | "seed" | "noGuess";
  readonly noun: string;
  readonly wanted: string | undefined;
  readonly of: (deal: Deal) => string;
}

function sizeName({ width, height }: Size): string {
  return `${width}x${height}`;
}

function seededDemands(request: DealsRequest, { noGuess }: Deal): Demand[] {
  const [board] = [request.board].flat();
  const mines = request.mines?.[0] ?? board?.mines;
  // A no-guess deal protects its start under any rule.
  const firstClick = noGuess && request.firstClick === "any" ? "safe" : request.firstClick;
  return [
    { option: "board", noun: "size", wanted: board && sizeName(board), of: (deal) => sizeName(deal.board) },
    {
      option: request.mines ? "mines" : "board",
      noun: "mine count",
      wanted: mines?.toString(),
      of: (deal) => String(deal.board.mines),
    },
    { option: "firstClick", noun: "first-click rule", wanted: firstClick, of: (deal) => deal.firstClick },
    { option: "start", noun: "start", wanted: request.start?.toString(), of: (deal) => String(deal.start) },
    { option: "seed", noun: "seed", wanted: request.seed?.toString(), of: (deal) => String(deal.seed) },
    {
      option: "noGuess",
      noun: "kind of layout",
      wanted: request.noGuess === undefined ? undefined : kindOfLayout(request.noGuess),
      of: (deal) => kindOfLayout(deal.noGuess),
    },
  ];
}

/** On layouts from files, a first-click rule only chooses the start, and no option that deals boards applies. */
function layoutDemands(request: DealsRequest, { board }: Deal, ownStarts?: boolean): Demand[] {
  const start = request.start ?? (request.firstClick && defaultStart(board, request.firstClick));
  const dealing = (["board", "mines", "seed", "noGuess"] as const).filter(
    (option) => request[option] !== undefined,
  );
  return [
    ...dealing.map((option) => ({
      option,
      noun: "set of layouts",
      wanted: "seeded",
      of: () => "from files",
    })),
    {
      option: request.start ? "start" : "firstClick",
      noun: "start",
      wanted: start?.toString(),
      of: (deal) => (ownStarts ? "each layout's own" : String(deal.start)),
    },
  ];
}

/** Those of a run's deals that the options choose. */
function chosenDeals(run: StoredRun, request: DealsRequest): Deal[] {
  const { layouts, deals } = run.header.spec;
  const demands = layouts
    ? layoutDemands(request, deals[0], layouts.ownStarts)
    : seededDemands(request, deals[0]);
  let chosen = [...deals];
  for (const { option, noun, wanted, of } of demands) {
    if (wanted === undefined) continue;
    const found = distinct(chosen, of);
    chosen = chosen.filter((deal) => of(deal) === wanted);
    if (chosen.length > 0) continue;
    const text = `${run.name} was played otherwise: its ${noun} is ${found.join(" and ")}, not ${wanted}.`;
    const remedy = `Leave out ${option}, since a comparison takes its boards from its run files.`;
    throw new InputError("option-against-file", { path: run.name, option }, text, remedy);
  }
  return chosen;
}

/** Tells the deals of one run apart. */
export function dealKey({ board, start }: Deal): string {
  return `${boardName(board)} ${start}`;
}

/** The deals that some runs are to be paired on. It refuses runs that differ in them. */
export function sharedDeals(runs: readonly StoredRun[], request: DealsRequest): Deal[] {
  const chosen = runs.map((run) => chosenDeals(run, request));
  const [wanted, ...others] = runs.map(({ header }, at) => ({
    layouts: header.spec.layouts,
    // Two sweeps may list the same boards in different orders.
    deals: chosen[at].toSorted((a, b) => dealKey(a).localeCompare(dealKey(b), "en", { numeric: true })),
  }));
  for (const [at, found] of others.entries()) {
    const difference = boardsDifference(found, wanted);
    if (difference === null) continue;
    const path = runs[at + 1].name;
    const isSweep = found.deals.length > 1 || wanted.deals.length > 1;
    const text = `${path} cannot be paired with ${runs[0].name}: ${difference}.`;
    const remedy = isSweep
      ? "Choose a board that both have."
      : "Name the solver of one in place of its file.";
    throw new InputError("different-boards", { path, isSweep }, text, remedy);
  }
  return chosen[0];
}
