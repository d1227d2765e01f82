// Times the package in Chromium against the native program with AVX2, each on one thread.
// Usage: npm run bench -- FILE [DEPTH]. Each line of the file is a board string.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath, serve } from "./browser";

/** Taking turns so often spreads a drift of the machine over both. */
const BOARDS_PER_TURN = 10;

const [file, depth = "64"] = process.argv.slice(2);
if (!file) throw new Error("expected a file of board strings, and perhaps a depth");
const text = readFileSync(resolve(process.env.INIT_CWD ?? "", file), "utf8");
const boards: string[] = text.match(/\S{64} [XO]/g) ?? [];

function secondsInNative(boards: string[]): number {
  const program = resolve(import.meta.dirname, "../../../target/release/reversi");
  const options = ["--depth", depth, "--backend", "avx2", "--threads", "1", "--hash", "16"];
  const output = execFileSync(program, ["solve", "-", "--json", ...options], {
    input: boards.join("\n"),
    stdio: "pipe",
  });
  const lines = output.toString().trim().split("\n");
  return lines.reduce((sum, line) => sum + JSON.parse(line).seconds, 0);
}

const site = await serve(resolve(import.meta.dirname, "../package"));
const browser = await chromium.launch({ executablePath: chromiumPath });
const page = await browser.newPage();
await page.goto(`${site.url}dist/index.js`);
const engine = await page.evaluateHandle(async () => {
  const { Engine }: typeof import("reversi-wasm") = await import(location.href);
  const engine = new Engine();
  // The browser optimises the code only once it has run for a while.
  await engine.analyze("f5d6c3", { seconds: 2 });
  return engine;
});

function secondsInBrowser(boards: string[]): Promise<number> {
  return engine.evaluate(
    async (engine, { boards, depth }) => {
      const started = performance.now();
      for (const board of boards) await engine.analyze(board, { moves: 1, depth });
      return (performance.now() - started) / 1000;
    },
    { boards, depth: Number(depth) },
  );
}

let [inBrowser, native] = [0, 0];
while (boards.length > 0) {
  const turn = boards.splice(0, BOARDS_PER_TURN);
  inBrowser += await secondsInBrowser(turn);
  native += secondsInNative(turn);
}
console.log(
  `${inBrowser.toFixed(2)} s in Chromium, ${native.toFixed(2)} s native: ${(native / inBrowser).toFixed(2)} of its speed`,
);
await browser.close();
site.close();
