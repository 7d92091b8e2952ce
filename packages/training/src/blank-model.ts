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

/** A model as it would be read from its file. So one whose training went wrong is refused at once. */
export function checkedModel(model: Model): Model {
  return readModel(new TextEncoder().encode(writeModel(model)));
}

/** A model that has learned nothing, and leaves the two-move score as it is. */
export const BLANK_MODEL: Model = checkedModel({
  name: "blank",
  madeBy: [],
  quickScore: Float64Array.from(QUICK_FEATURES, (feature) => QUICK_SCORE[feature] ?? 0),
  lookahead: new Float64Array(),
  thirdPly: new Float64Array(THIRD_PLY_FEATURES.length),
});
