// Exactly as strong as `pairs`, in other games: it is `pairs` with its dice turned over.
import { createSolver } from "../../dist/engine.js";

const solver = createSolver("pairs");
const views = new WeakMap();

export function nextMoves(view) {
  if (!views.has(view))
    views.set(
      view,
      new Proxy(view, {
        get: (_, key) =>
          key === "random" ? () => (view.random() + 0.5) % 1 : (view[key]?.bind?.(view) ?? view[key]),
      }),
    );
  return solver.nextMoves(views.get(view));
}
