import { PRESETS, Random } from "@sweeplab/core";
import { blankResult, pairedDifference, planRun, wilsonInterval } from "@sweeplab/experiment";
import { describe, expect, it } from "vitest";
import { chartsOf, toHtml, toSvg } from "../src/html.js";
import { labelled, toCsv, toJson, toMarkdown, toText, withNames } from "../src/index.js";

const NAMES = ["ann", "bob", "cat"];
const GAMES = 1000;

/** `solvers` holds made-up facts for each one. Each rival wins `onlyB` games alone, and loses `onlyA` alone. */
function pretend(request, solvers, about = {}) {
  const names = NAMES.slice(0, solvers.length);
  const blank = blankResult(planRun({ ...request, solvers: names.map(() => "exact"), names, games: GAMES }));
  const results = blank.results.map((result, at) => {
    const { onlyA = 0, onlyB = 0, errors = 0, isAdjusted, ...facts } = solvers[at % solvers.length];
    const wins = 600 - onlyA + onlyB;
    const counts = { games: GAMES, wins, errors, losses: GAMES - wins - errors, guesses: GAMES };
    const adjusted = isAdjusted && { winRate: 0.4321, interval: [0.43, 0.44] };
    const audit = result.audit && { audit: { ...result.audit, ...adjusted } };
    const rates = { winRate: wins / GAMES, interval: wilsonInterval(wins, GAMES) };
    return { ...result, ...counts, ...rates, steadyCpuSeconds: 1, ...audit, ...facts };
  });
  const pairs = blank.pairs.map((pair, at) => {
    const { onlyA = 0, onlyB = 0, isAdjusted } = solvers[1 + (at % (solvers.length - 1))];
    const counts = { bothWon: 600 - onlyA, onlyA, onlyB, neither: 400 - onlyB };
    const plain = pairedDifference(counts);
    const adjusted = isAdjusted && { adjusted: { ...plain, difference: plain.difference * 1.01 } };
    return { ...pair, ...counts, ...plain, ...adjusted };
  });
  const { gradingRevision } = about;
  for (const result of gradingRevision ? results : []) result.audit = { ...result.audit, gradingRevision };
  return labelled(withNames({ ...blank, results, pairs, ending: "complete", ...about }));
}

/** The words that a reader of some markup sees, on one line. */
const seen = (markup: string) =>
  markup
    .replace(/<(desc|title|style)>.*?<\/\1>/gs, "")
    .replace(/<[^>]*>/g, " ")
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replace(/\s+/g, " ");

const chartsIn = (report) => Object.fromEntries(chartsOf(report).map((chart) => [chart.name, toSvg(chart)]));

function documentsOf(report) {
  return {
    text: toText(report),
    markdown: toMarkdown(report),
    html: seen(toHtml(report).replace(/<svg.*?<\/svg>/gs, "")),
    csv: toCsv(report),
    json: JSON.stringify(toJson(report)),
  };
}

/** How many points or bars a chart draws in the colour of the second solver. */
const marksOfBob = (svg: string) => svg.match(/(fill|stroke)="#d55e00"(?!\/>)/g)?.length ?? 0;
const hasPointOfBob = (svg: string) => /<path [^>]*fill="#d55e00"[^>]*ecmeta_ssr_type="chart"/.test(svg);

const COMPARE = { kind: "compare" };
const REQUESTS = {
  simulate: { kind: "simulate" },
  compare: COMPARE,
  curves: { kind: "sweep", mines: [5, 10] },
  boards: { kind: "sweep", board: [PRESETS.beginner, PRESETS.expert] },
  starts: { kind: "sweep", board: { width: 2, height: 2, mines: 1 }, start: "all" },
};

const FACTS = [
  [{ errors: 39 }, {}, /ann had \d+ errors/],
  [{ impossibleLuck: true }, {}, /ann had impossible luck/],
  [{ repeats: false }, {}, /ann does not repeat/],
  [{}, { ending: "interrupted" }, /run is unfinished/],
  [{}, { ending: "significant" }, /sequential test decided/],
  [{}, { ending: "solver-failed" }, /run was stopped/],
  [{}, { missingShards: [{ part: 2, of: 3 }] }, /unfinished shards: 2\/3/],
  [{}, { shard: { part: 1, of: 3 } }, /This is shard 1\/3/],
  [{}, { gradingRevision: 1 }, /grades of an earlier release|"gradingRevision":1/],
] as const;

describe("every output", () => {
  it.each([...Object.keys(REQUESTS), "together"])(
    "of %s has each warning if and only if it is due",
    (kind) => {
      const random = new Random(kind.length);
      const endings = FACTS.filter(([, about]) => "ending" in about);
      for (const ending of [...endings, null]) {
        const due = FACTS.filter((fact) =>
          endings.includes(fact) ? fact === ending : random.below(2) === 1,
        );
        const [first, about] = [0, 1].map((part) => Object.assign({}, ...due.map((fact) => fact[part])));
        const solvers = kind === "simulate" || kind === "starts" ? [first] : [first, {}];
        const run = pretend({ ...(REQUESTS[kind] ?? COMPARE), audit: true }, solvers, about);
        const report = kind === "together" ? { kind, runs: [pretend(COMPARE, [{}, {}]), run] } : run;
        const charts = Object.entries(chartsIn(report)).map(([name, svg]) => [name, seen(svg)]);
        for (const [name, output] of [...Object.entries(documentsOf(report)), ...charts]) {
          const told = FACTS.filter(([, , words]) => words.test(output));
          expect(told, name).toEqual(due);
          expect(output, name).toMatch(name === "json" ? /"interval":null/ : /too few games/);
        }
      }
    },
  );

  it("gives the verdict of the text, and draws no lead that errors could have made", () => {
    const random = new Random(3);
    const findings = new Set();
    for (let round = 0; round < 30; round++) {
      const [onlyA, onlyB] = [random.below(80), random.below(80)];
      const [errorsA, errorsB] = [onlyB, onlyA].map((most) => random.below(2) * random.below(most + 1));
      const run = pretend(COMPARE, [{ errors: errorsA }, { onlyA, onlyB, errors: errorsB }]);
      const [{ verdict }] = toJson(run).pairs;
      const [verdictText] = /^(\w+ is stronger|Cannot tell|No verdict).*/m.exec(toText(run));
      const { json, ...documents } = documentsOf(run);
      findings.add(verdict);
      // The normal form of McNemar's test, where all the errors of the solver behind are wins of its own.
      const [ahead, behind] = onlyA > onlyB ? [onlyA, onlyB + errorsB] : [onlyB, onlyA + errorsA];
      const z = (ahead - behind) / Math.sqrt(ahead + behind);
      if (z < 1.9) expect(verdict).toBe(errorsA + errorsB > 0 ? null : "undecided");
      if (z > 2.3) expect(verdict).toBe(onlyA > onlyB ? "a" : "b");
      for (const [name, output] of Object.entries(documents)) {
        expect(output, name).toContain(verdictText);
        expect(output.includes("stronger"), name).toBe(verdict === "a" || verdict === "b");
      }
      const { differences, "win-rate-by-time": times } = chartsIn(run);
      expect(marksOfBob(differences) > 0).toBe(verdict !== null);
      expect(seen(differences)).toContain(
        { a: "weaker", b: "stronger", undecided: "cannot tell" }[verdict] ?? verdictText,
      );
      expect(hasPointOfBob(times)).toBe(errorsB === 0);
    }
    expect(findings).toEqual(new Set(["a", "b", "undecided", null]));
  });

  it.each(["curves", "boards"])(
    "of a sweep by %s draws no difference that errors could have made",
    (kind) => {
      const marksWith = (errors: number) =>
        chartsIn(pretend(REQUESTS[kind], [{}, { onlyA: 39, errors }])).differences.match(
          /<poly(gon|line) [^>]*#d55e00/g,
        );
      expect([marksWith(0), marksWith(39)]).toEqual([expect.any(Array), null]);
    },
  );

  it("calls a difference luck-adjusted only if it is", () => {
    const lead = { onlyA: 10, onlyB: 210 };
    const outputsOf = (request, ...rivals) => {
      const run = pretend({ ...request, audit: true }, [{}, ...rivals]);
      const { text, markdown, html } = documentsOf(run);
      return [text, markdown, html, chartsIn(run).differences];
    };
    const isAdjusted = (output: string) => /adjusted|luck taken out/i.test(output);
    for (const request of [COMPARE, REQUESTS.curves, REQUESTS.boards]) {
      expect(outputsOf(request, lead, lead).filter(isAdjusted)).toEqual([]);
      expect(outputsOf(request, { ...lead, isAdjusted: true }).every(isAdjusted)).toBe(true);
    }
    const [text, markdown, , chart] = outputsOf(COMPARE, { ...lead, isAdjusted: true }, lead);
    for (const table of [text, markdown]) {
      expect(table).toMatch(/bob.*\+20\.20.*luck-adjusted.*\n.*cat.*\+20\.00.*plain/);
      expect(table).not.toMatch(/B - A, adjusted|cat is stronger.*luck/);
    }
    expect(seen(chart)).toMatch(/baseline (?!, luck).*bob stronger, luck-adjusted cat stronger, plain/);
    expect(isAdjusted(outputsOf(REQUESTS.curves, { ...lead, isAdjusted: true }, lead)[3])).toBe(false);
  });

  it.each(Object.keys(REQUESTS))("of %s keeps an impossible win rate from people", (kind) => {
    const cheat = { onlyB: 377, impossibleLuck: true, isAdjusted: true };
    const run = pretend({ ...REQUESTS[kind], audit: true }, kind === "simulate" ? [cheat] : [{}, cheat]);
    const { text, markdown, html } = documentsOf(run);
    for (const output of [text, markdown, html]) expect(output).not.toMatch(/97\.7|43\.21|37\.70|stronger/);
    for (const svg of Object.values(chartsIn(run)))
      expect(svg).not.toMatch(/97\.7|<poly(gon|line) [^>]*#d55e00/);
  });

  it("gives no command for a solver that does not repeat", () => {
    const run = pretend(COMPARE, [{}, { onlyA: 50, repeats: false }]);
    const examples = [{ game: 7, winner: "a", replayA: "sweeplab solve", replayB: null }];
    const { text, markdown, html } = documentsOf({ ...run, pairs: [{ ...run.pairs[0], examples }] });
    for (const output of [text, markdown, html])
      expect(output).not.toMatch(/sweeplab [a-z]|null|reproduce|Games that/);
  });

  it("tells apart two runs of one solver and revision", () => {
    const report = {
      kind: "together",
      runs: [0, 1].map(() => pretend({ kind: "simulate", audit: true }, [{}])),
    };
    expect(toText(report)).toMatch(
      /Run +Solver.*\n1 +ann.*\n2 +ann[\s\S]*ann \(run 1\) lost[\s\S]*ann \(run 2\) lost/,
    );
    for (const svg of Object.values(chartsIn(report))) expect(seen(svg)).toMatch(/run 1.*run 2/);
  });
});
