import { describe, expect, it } from "vitest";
import { answered, testApp } from "./test-app.js";

/** The start, a needless guess, a safe square, and a proved mine. */
async function reviewOfLoss() {
  const test = testApp();
  await test.begin(".*..*..*.");
  for (const col of [0, 3, 2, 1]) await test.play.click("open", [0, col]);
  await test.app.reviewGame();
  await answered();
  return { ...test, review: test.app.review };
}

async function reviewOfMistakes() {
  const test = testApp();
  await test.begin("*..\n...\n..*\n");
  for (const square of [
    [0, 2],
    [1, 0],
    [0, 0],
  ])
    await test.play.click("open", square);
  await test.app.reviewGame();
  await answered();
  return { ...test, review: test.app.review };
}

describe("a review", () => {
  it("begins at the first mistake, with the safe square and its proof", async () => {
    const { app, review } = await reviewOfMistakes();
    expect([app.screen, review.at, review.cursor, review.game.openedCount]).toEqual(["review", 1, [1, 0], 4]);
    expect([review.message, [...review.advice.safe]]).toEqual([
      expect.stringMatching(/^Move 2 .*needless.*2,0 was safe.*Proof: /),
      [6],
    ]);
    expect(review.advice.clues.length).toBeGreaterThan(0);
  });

  it("jumps between mistakes and guesses, and stops at either end", async () => {
    const { review } = await reviewOfLoss();
    expect(review.reviewed.review.moves.map(({ grade }) => grade)).toEqual([
      "start",
      "forced",
      "forced",
      "doomed",
    ]);
    await review.goTo(3);
    await review.jump("later", "mistake");
    expect([review.at, review.message]).toEqual([3, "There is no later mistake."]);
    await review.jump("earlier", "guess");
    expect([review.at, review.nearest("earlier", "mistake")]).toEqual([2, 1]);
    await review.goTo(Infinity);
    expect([review.at, review.game.status, review.message]).toEqual([
      4,
      "lost",
      expect.stringMatching(/^Lost .* not luck/),
    ]);
    await review.goTo(-5);
    expect([review.at, review.game.openedCount]).toEqual([0, 0]);
  });

  it("shows the odds of the move that it stands on, not those of one that it passed", async () => {
    const { review } = await reviewOfLoss();
    await review.toggleOdds();
    await Promise.all([review.goTo(2), review.goTo(1)]);
    expect([...review.odds.probabilities.subarray(0, 4)]).toEqual([
      Number.NaN,
      1,
      expect.closeTo(2 / 7),
      expect.closeTo(2 / 7),
    ]);
  });

  it("plays on from before the fatal click, as a retry", async () => {
    const { app, play, review } = await reviewOfLoss();
    await review.goTo(Infinity);
    await app.playOn();
    expect([
      app.screen,
      play.session.game.status,
      play.session.game.openedCount,
      [...play.session.aids],
    ]).toEqual(["play", "playing", 3, ["a retry"]]);
  });

  it("plays on from the first move with the start that the mines were laid for", async () => {
    const { app, play, begin } = testApp();
    await begin({});
    await play.click("open", [2, 6]);
    const { layout } = play.session;
    await app.reviewGame();
    await app.review.goTo(0);
    await app.playOn();
    expect([play.session.exactOrigin.start, play.session.game.faceAt(2, 6), play.session.layout]).toEqual([
      [2, 6],
      0,
      layout,
    ]);
  });

  it("does not take over the screen if the player has played on while it was made", async () => {
    const { app, play, begin } = testApp();
    await begin(".*.");
    await play.click("open", [0, 1]);
    await Promise.all([app.reviewGame(), play.undo()]);
    expect([app.screen, app.review]).toEqual(["play", null]);
  });

  it("is refused for a game in which nothing was opened", async () => {
    await expect(testApp().app.reviewGame()).rejects.toMatchObject({ name: "InputError", code: "no-moves" });
  });
});
