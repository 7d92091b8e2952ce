import { type Model, readModel, writeModel } from "@sweeplab/solver";
import { QUICK_FEATURES, THIRD_PLY_FEATURES } from "@sweeplab/solver/stages";

/** A rule of thumb: a safe square is good, and so are few doubtful neighbours and many clues. */
const QUICK_SCORE: Readonly<Record<string, number>> = {
  risk: -1,
  refund: 1,
  fresh: -0.005,
  doubt: -0.025,
  clues: 0.01,
  isAllFresh: 0.02,
};

/** Passing through its file rounds nothing further, and gives a model its digest. */
export function sealed(model: Omit<Model, "digest">): Model {
  return readModel(new TextEncoder().encode(writeModel(model)));
}

/** A model that has learned nothing, and leaves the plain score as it is. */
export const BLANK_MODEL: Model = sealed({
  name: "blank",
  madeBy: [],
  quickScore: Float64Array.from(QUICK_FEATURES, (feature) => QUICK_SCORE[feature] ?? 0),
  lookahead: new Float64Array(),
  thirdPly: new Float64Array(THIRD_PLY_FEATURES.length),
  winChance: new Float64Array(),
});
