// What training needs of the stages' insides.
export { Lookahead, twoMoveScore } from "./guess/lookahead/lookahead.js";
export { QuickScore } from "./guess/lookahead/quick-score.js";
export type { Candidate } from "./guess/lookahead/shortlist.js";
export { ROUNDING } from "./guess/safest.js";
export { ThirdPlyFeatures } from "./guess/third-ply/features.js";
export * from "./model/feature-names.js";
export * from "./model/network.js";
