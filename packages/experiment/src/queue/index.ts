// Apart from the package's main entry, since BullMQ is slow to load and most runs never need it.
export { connectQueue } from "./coordinator.js";
export { serveQueue } from "./worker.js";
