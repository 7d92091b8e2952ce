import { layoutRows, PRESETS } from "@sweeplab/core";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Session } from "../src/index.js";
import { reviewSavedGame } from "../src/review/reviewed-game.js";
import { readSave } from "../src/stored/saves.js";

const ORIGIN = {
  kind: "seeded",
  board: PRESETS.beginner,
  firstClick: "opening",
  noGuess: false,
  seed: 3,
  game: 0,
  start: null,
};
const stateOf = ({ game, layout }) => [game.status, game.position(), layout];

describe("a session", () => {
  it("goes back through every turn and forward again", () => {
    const clicks = fc.array(
      fc.tuple(fc.constantFrom("open", "open", "flag", "chord"), fc.nat(8), fc.nat(8)),
      {
        minLength: 5,
      },
    );
    const property = fc.property(clicks, (played) => {
      const session = Session.begin(ORIGIN, null, () => 0);
      const states = [stateOf(session)];
      for (const click of played) if (session.play([click])) states.push(stateOf(session));
      const back = [stateOf(session)];
      while (session.undo()) back.unshift(stateOf(session));
      const forward = [stateOf(session)];
      while (session.redo()) forward.push(stateOf(session));
      expect([back, forward]).toEqual([states, states]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });

  it("counts the clicks that changed nothing against a saved game's efficiency", () => {
    const session = Session.begin(ORIGIN, null, () => 0);
    for (const action of ["open", "open", "chord", "chord", "flag"]) session.play([[action, 4, 4]]);
    const { layout, ...fields } = session.saved;
    const json = JSON.stringify({
      format: "sweeplab-save",
      version: 1,
      ...fields,
      rows: layoutRows(layout, ".*"),
    });
    expect(fields.turns).toHaveLength(1);
    expect(reviewSavedGame(readSave(JSON.parse(json))).review).toMatchObject({
      left: 2,
      right: 1,
      chords: 2,
      clicks: 5,
    });
  });

  it("has nothing to redo after a new move", () => {
    const session = Session.begin(ORIGIN, null, () => 0);
    session.play([["flag", 0, 0]]);
    session.undo();
    session.play([["flag", 1, 1]]);
    expect([session.redo(), session.game.position().flags]).toEqual([false, [[1, 1]]]);
  });

  it("runs its clock from the first square opened, not while paused, and counts help as an aid", () => {
    let now = 0;
    const session = Session.begin(ORIGIN, null, () => now);
    expect(session.markAided()).toBe(false);
    const after = (millis, act) => {
      act();
      now += millis;
      return session.seconds;
    };
    expect([
      after(500, () => {}),
      after(2000, () => session.play([["open", 4, 4]])),
      after(9000, () => session.pause()),
      after(1000, () => session.resume()),
    ]).toEqual([0, 2, 2, 3]);
    expect([[...session.aids], session.markAided(), [...session.aids]]).toEqual([[], true, ["hints"]]);
  });
});
