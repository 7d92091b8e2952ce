import type { Thread } from "@sweeplab/app";

export function startWorker(): Thread {
  const worker = new Worker(new URL("worker.js", document.baseURI), { type: "module" });
  return {
    run: (request) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = () => reject(new Error("The engine could not be loaded. Reload the page."));
        worker.postMessage(request);
      }),
    stop: () => worker.terminate(),
  };
}
