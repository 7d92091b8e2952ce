import { type Model, readModel, writeModel } from "@sweeplab/solver";
import { QUICK_FEATURES, THIRD_PLY_FEATURES } from "@sweeplab/solver/stages";

/** A rule of thumb: a safe square is good, and so are few uncertain neighbours and many clues. */
const QUICK_SCORE: Readonly<Record<string, number>> = {
  risk: -1,
  refund: 1,
  fresh: -0.005,
  doubt: -0.025,
  clues: 0.01,
  isAllFresh: 0.02,
};

/** A model with its digest, which it gets by being written and read again, as any other model does. */
export function withDigest(model: Omit<Model, "digest">): Model {
  return readModel(new TextEncoder().encode(writeModel(model)));
}

/** A model that has learned nothing, and leaves the two-move score as it is. */
export const BLANK_MODEL: Model = withDigest({
  name: "blank",
  madeBy: [],
  quickScore: Float64Array.from(QUICK_FEATURES, (feature) => QUICK_SCORE[feature] ?? 0),
  lookahead: new Float64Array(),
  thirdPly: new Float64Array(THIRD_PLY_FEATURES.length),
  winChance: new Float64Array(),
});
