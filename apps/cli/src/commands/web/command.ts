import type { Command } from "commander";
import { examples, USUAL_PORT } from "../../flags.js";

export function declareWeb(program: Command): void {
  program
    .command("web")
    .description("Analyse, play and review in your browser")
    .argument("[file]", "a screenshot, position, layout or replay to open")
    .option("--port <port>", `the port on 127.0.0.1, or 0 for any free one (default: ${USUAL_PORT})`)
    .option("--no-open", "only print the address, and start no browser")
    .addHelpText("after", examples("web", "web shot.png", "web game.avf --port 9000 --no-open"))
    .action(async (path: string | undefined, flags: object) =>
      (await import("./action.js")).web(path, flags),
    );
}
