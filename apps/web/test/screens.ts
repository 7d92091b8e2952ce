// The web app in a real browser, as an installed package serves it. test/package.test.ts runs these.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { readLayout } from "../../../packages/formats/src/index.js";
import { writeReplay } from "../../../packages/formats/test/replay-writers.js";
import { findProgram } from "../../../test/programs.js";
import { drawnBoard } from "../../cli/test/drawn-boards.js";

const executablePath = findProgram("chromium", "chromium-browser");
const PHONE = { viewport: { width: 375, height: 700 }, hasTouch: true, colorScheme: "dark" };
/** The room for a board's labels, in pixels. */
const MARGIN = 20;
const MARKUP = "<img src=x onerror=alert(1)>";

/** What a person does on a page, and sees there. */
function handsOn(page) {
  const board = page.getByRole("application").first();
  return {
    page,
    board,
    press: (name: string) => page.getByRole("button", { name, exact: true }).first().click(),
    visit: (name: string) => page.getByRole("link", { name }).click(),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    open: (name: string, content) =>
      page.setInputFiles("input[type=file]", { name, mimeType: "", buffer: Buffer.from(content) }),
    async placeOf(row: number, col: number, width: number) {
      await board.scrollIntoViewIfNeeded();
      const box = await board.locator("div").boundingBox();
      const side = (box.width - MARGIN) / width;
      return [box.x + MARGIN + side * (col + 0.5), box.y + MARGIN + side * (row + 0.5)];
    },
    async isAccessible() {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        page.viewportSize().width,
      );
    },
  };
}

export function describeWebApp(dist: string) {
  const servers = [];
  async function serve(...words: string[]) {
    const server = spawn(process.execPath, [
      join(dist, "cli.js"),
      "web",
      "--port",
      "0",
      "--no-open",
      ...words,
    ]);
    servers.push(server);
    return String(await once(server.stdout, "data")).trim();
  }
  let address: string;
  let withFile: string;
  beforeAll(async () => {
    const path = join(dist, '../a "b".txt');
    writeFileSync(path, "3x2x2\n12H\nHHH\n");
    [address, withFile] = await Promise.all([serve(), serve(path)]);
  });
  afterAll(() => servers.map((server) => server.kill()));

  describe("the web app's server", () => {
    const statusOf = async (base: string, path: string, headers = {}) =>
      (
        await once(get({ host: "127.0.0.1", port: new URL(base).port, path, headers }), "response")
      )[0].resume().statusCode;

    it("gives out the app and the named file, and nothing else", async () => {
      const paths = ["/", "/main.js", "/file", "/../cli.js", "/%2e%2e/cli.js", "/cli.js"];
      expect(await Promise.all(paths.map((path) => statusOf(withFile, path)))).toEqual([
        200, 200, 200, 404, 404, 404,
      ]);
      expect([
        await statusOf(address, "/file"),
        await statusOf(withFile, "/file", { host: "example.org" }),
      ]).toEqual([404, 403]);
    });

    it("says that a port is busy", () => {
      const { status, stderr } = spawnSync(process.execPath, [
        join(dist, "cli.js"),
        "web",
        "--no-open",
        "--port",
        new URL(address).port,
      ]);
      expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/is in use.*--port/)]);
    });

    it("has at most 250 kB to send, compressed", () => {
      const sizes = readdirSync(join(dist, "web")).map(
        (name) => gzipSync(readFileSync(join(dist, "web", name))).length,
      );
      expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(250_000);
    });
  });

  describe.skipIf(!executablePath)("the web app", () => {
    let browser: Awaited<ReturnType<typeof chromium.launch>>;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser.close());

    /** The test fails on any error in the page, and on any request to another host. */
    async function begin(url: string, options = {}, prepare = async (_) => {}) {
      const context = await browser.newContext(options);
      const page = await context.newPage();
      const troubles = [];
      page.setDefaultTimeout(30_000);
      page.on("console", (message) => troubles.push(message.text()));
      page.on("pageerror", (error) => troubles.push(error.message));
      context.on(
        "request",
        (request) => new URL(request.url()).origin !== new URL(url).origin && troubles.push(request.url()),
      );
      onTestFinished(async () => {
        await context.close();
        expect(troubles).toEqual([]);
      });
      await prepare(context);
      await page.goto(url);
      return handsOn(page);
    }

    it("analyses the named file, and follows edits by keyboard, Back and undo", async () => {
      const { page, board, sees, press, isAccessible } = await begin(withFile);
      await sees(/Open \d,\d: 50\.0% risk/);
      expect(page.url()).toMatch(/#analysis=adacaaaclsV$/);
      for (const key of ["ArrowRight", "ArrowRight"]) await board.press(key);
      await sees(/0,2 is not certain: .* 50\.0% of the layouts.* (just as good|best guess)/);
      await board.press("0");
      await sees(/impossible: .*the 0 at 0,2/);
      await sees("Row 0, column 2: open 0, in conflict");
      await isAccessible();
      await page.goBack();
      await sees("Row 0, column 2: covered, risk 50.0%");
      await board.press("Control+y");
      await sees(/impossible/);
      await board.press("2");
      await board.press("ArrowDown");
      await sees(/1,2 is a mine: the 2 at 0,2 touches only two/);
      await press("Export");
      expect(await page.getByRole("textbox").inputValue()).toBe("3x2x2\n122\nHHH\n");
    });

    it("keeps an unknown total over a reload, and lets Mines be filled and emptied", async () => {
      const { page, open, sees, press, isAccessible } = await begin(address);
      const mines = page.getByLabel("Mines");
      await open(
        "position.txt",
        readFileSync(new URL("../../cli/test/fixtures/no-total.txt", import.meta.url)),
      );
      await sees(/density of 12%, as on the lab board/);
      await page.reload();
      await sees(/Open \d,\d: 12\.0% risk/);
      expect(await mines.inputValue()).toBe("");
      await isAccessible();
      await press("This game has 12 mines");
      await sees(/Open \d,\d: safe/);
      await mines.fill("");
      await sees("0 squares proved safe");
      await press("Export");
      expect(await page.getByRole("textbox").inputValue()).toMatch(/^10x10\n001H/);
      await press("Close");
      await page.goBack();
      await sees(/Open \d,\d: safe/);
      expect(await mines.inputValue()).toBe("12");
    });

    it("reads a screenshot beside its picture, analyses it with no total, and refuses what it cannot take", async () => {
      const { page, open, sees, press, isAccessible } = await begin(address);
      await sees(/By the 1-2 pattern/);
      const { html, rows } = drawnBoard("lawn", 5);
      const drawing = await page.context().newPage();
      await drawing.setContent(html);
      await open("shot.png", await drawing.locator("section").screenshot());
      await drawing.close();
      await sees(/The odds rest on a density of/);
      await page.getByRole("img", { name: "The board in your picture" }).waitFor();
      await page.getByLabel("Mines").fill("9");
      await isAccessible();
      await press("Export");
      expect(await page.getByRole("textbox").inputValue()).toContain(rows.join("\n"));
      await press("Close");
      await open(MARKUP, [1, 2, 0, 255, 3, 3, 3]);
      await sees(`${MARKUP}: This file is of an unknown kind`);
      await open("wide.txt", `${"H".repeat(201)}\n`);
      await sees(/the largest here is 200x200/);
    });

    it("plays by the classic mouse, keeps the game and its time over a reload, and reviews it", async () => {
      const { page, open, sees, press, placeOf, visit } = await begin(address);
      await open("layout.txt", "*..\n...\n..*\n");
      await sees("opened as a game");
      const { mouse } = page;
      await mouse.click(...(await placeOf(0, 1, 3)));
      await mouse.click(...(await placeOf(0, 0, 3)), { button: "right" });
      await sees("Mines 1");
      await page.reload();
      await sees("Mines 1");
      // Both buttons chord, and letting go of the second over a mine opens nothing.
      await mouse.move(...(await placeOf(0, 1, 3)));
      await mouse.down();
      await mouse.down({ button: "right" });
      await mouse.up({ button: "right" });
      await mouse.move(...(await placeOf(2, 2, 3)));
      await mouse.up();
      await mouse.click(...(await placeOf(2, 0, 3)));
      await sees(/Cleared in .* Your best time/);
      await page.reload();
      await page.getByRole("cell").first().waitFor();
      await press("Review this game");
      await sees(/Won on 3x3\/2 after/);
      await visit("Play");
      await page.getByLabel("Seed").fill("4");
      await page.getByLabel("No guessing needed").check();
      await press("Beginner");
      await press("Step");
      await sees(/lookahead opened 2,2/);
      await press("Hint");
      await sees(/\d,\d is safe: /);
      await press("Play proved moves");
      await sees(/Cleared in .* With hints/);
    });

    it("opens all that local storage of version 1 holds", async () => {
      const stored = JSON.parse(
        readFileSync(new URL("fixtures/local-storage-v1.json", import.meta.url), "utf8"),
      );
      const localStorage = Object.entries(stored).map(([name, value]) => ({ name, value }));
      const storageState = { cookies: [], origins: [{ origin: new URL(address).origin, localStorage }] };
      const { page, open, sees, press, visit } = await begin(`${address}#play`, { storageState });
      await sees("Mines 3");
      await sees("Light theme");
      await press("Back to the game you left");
      await sees("Best times: 6x1/2");
      await sees("Mines 1");
      await visit("Review");
      await sees(/Won on 3x1\/1 after/);
      await open("again.txt", ".*.\n");
      await sees("Best times: 3x1/1");
      expect(await page.getByRole("row").count()).toBe(2);
    });

    it("words each remedy by its own controls, and never names the command line", async () => {
      const { page, open, sees, press, visit } = await begin(address);
      const staysInThePage = async () =>
        expect(await page.locator("body").innerText()).not.toMatch(/--\w|`|sweeplab \w|command|terminal/);
      await open("both.json", "[[-1,-1,2,0],[-1,-1,2,0],[2,2,1,0]]");
      await sees(/two readings.*Choose under Kind/);
      await staysInThePage();
      await page.getByLabel("Kind").selectOption("layout");
      await press("Read");
      await sees("opened as a game");
      await press("Beginner");
      await staysInThePage();
      await visit("Analyse");
      await open("bare.txt", `1${"H".repeat(8)}\n${`${"H".repeat(9)}\n`.repeat(8)}`);
      await sees("give the total under Mines");
      await staysInThePage();
    });

    it("reviews a replay on a phone, opens a moment in Analyse, and plays Expert by touch", async () => {
      const { page, open, sees, press, placeOf, visit, isAccessible } = await begin(
        `${address}#review`,
        PHONE,
      );
      await open(
        "game.rmv",
        writeReplay("rmv 2", readLayout("*..\n...\n..*\n"), [
          ["open", 0, 2],
          ["open", 1, 0],
          ["open", 0, 0],
        ]),
      );
      await sees(/Move 2 at 0\.50 s: 1,0 was a needless guess .* 2,0 was safe\. It cost .* Proof: /);
      await isAccessible();
      await press("Open in Analyse");
      await sees("Open 2,0: safe");
      await page.goBack();
      await press("Play on from here");
      await page.touchscreen.tap(...(await placeOf(2, 0, 3)));
      await sees(/Cleared in .* With a retry/);
      await press("Expert");
      await press("Tap to flag");
      await page.touchscreen.tap(...(await placeOf(3, 9, 30)));
      await sees("Row 3, column 9: flagged");
      await isAccessible();
      await visit("Analyse");
      await sees("Open 2,0: safe");
    });

    it("reviews many games, opens one with its graph and fewest clicks, and drills its mistake", async () => {
      const { page, sees, press, placeOf, isAccessible } = await begin(`${address}#review`, PHONE);
      const replay = (name, ...squares) => ({
        name,
        mimeType: "",
        buffer: Buffer.from(
          writeReplay(
            "evf 4",
            readLayout(".*...\n*....\n.....\n....*\n"),
            squares.map((square) => ["open", ...square]),
          ),
        ),
      });
      const junk = { name: MARKUP, mimeType: "", buffer: Buffer.from("hello") };
      await page.setInputFiles("input[type=file]", [
        replay("a.evf", [0, 0], [0, 1]),
        replay("b.evf", [0, 0]),
        junk,
      ]);
      await sees("2 games: 0 won, 1 lost, 1 unfinished. 1 of 1 loss ended on a mistake.");
      await sees(`${MARKUP}: No board was found`);
      await isAccessible();
      await press("Open");
      await sees(/0,1 was a poor guess at 66\.7%.*It cost [\d.]+ points/);
      await page.getByRole("img", { name: /The moves gave away \d+ points/ }).waitFor();
      await press("Fewest clicks");
      await press("Next");
      await sees(/Click 2 of \d+/);
      await press("Fewest clicks");
      await press("Drill these mistakes");
      await sees("Find the best guess.");
      await page.touchscreen.tap(...(await placeOf(1, 1, 5)));
      await sees(/^No\. 1,1 has a risk of 66\.7%\. It cost/);
      await isAccessible();
      await page.reload();
      await sees("You have missed this one before.");
    });

    it("gives the chance to win after the odds, and that of a chosen square beside the best move's", async () => {
      const { open, board, sees } = await begin(address);
      await open("a.mine", `9x9x10\n1${"H".repeat(8)}\n${`${"H".repeat(9)}\n`.repeat(8)}`);
      await sees(/Strong play wins about 8\d\.\d% \(.*\), from \d+ games/);
      await board.press("ArrowRight");
      await sees(/0,1 is not certain.* Opening it wins about \d.*the best move, \d,\d, wins about 8/);
    });

    it("shows the fills from a static host, under any path", async () => {
      const fromFolder = (context) =>
        context.route("**/*", (route) =>
          route.fulfill({
            path: join(
              dist,
              "web",
              new URL(route.request().url()).pathname.replace("/any/path/", "") || "index.html",
            ),
          }),
        );
      const { page, board, sees, press, isAccessible } = await begin(
        `${address}any/path/#fill`,
        {},
        fromFolder,
      );
      await press("No mines");
      await sees("Step 0 of 126");
      await press("Draw mines");
      await board.press("ArrowUp");
      await board.press("ArrowUp");
      await board.press("Space");
      await sees("Step 0 of 125");
      for (let step = 0; step < 3; step++) await press("Step");
      await sees(/Call stack \d, peak [1-3]$/);
      await isAccessible();
      await page.getByLabel(/^Speed/).fill("9");
      await press("Run");
      await sees(/Work list 0, peak \d\d/);
    });
  });
}
