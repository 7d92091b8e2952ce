// A work queue on Redis, through BullMQ. A run's coordinator adds each batch as a job, any worker on any machine plays
// it, and the totals come back as an event.
//
// Anything may die at any time, and the design leans on one fact: a batch gives the same totals wherever and however
// often it is played. So nothing need be saved. A job whose worker dies goes to another worker, a job that the server
// forgets is sent again, and all that a dead run leaves on the server expires.
//
// This is apart from the package's main entry, since BullMQ is slow to load and most runs never need it.
export { connectQueue } from "./coordinator.js";
export { serveQueue } from "./worker.js";
