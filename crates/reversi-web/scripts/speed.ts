// Times the package in Chromium against the native program with AVX2, each on one thread.
// Usage: npm run bench -- FILE [DEPTH]. Each line of the file is a board string.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumPath, serve } from "./browser";

const ROUNDS = 5;
const [given, depth = "64"] = process.argv.slice(2);
if (!given) throw new Error("expected a file of board strings, and perhaps a depth");
const file = resolve(process.env.INIT_CWD ?? "", given);
const boards = readFileSync(file, "utf8").match(/\S{64} [XO]/g) ?? [];

function native(): number {
  const program = resolve(import.meta.dirname, "../../../target/release/reversi");
  const options = [
    "--depth",
    depth,
    "--backend",
    "avx2",
    "--threads",
    "1",
    "--hash",
    "32",
    "--json",
  ];
  const lines = execFileSync(program, ["solve", file, ...options], { stdio: "pipe" }).toString();
  return lines
    .trim()
    .split("\n")
    .reduce((sum, line) => sum + JSON.parse(line).seconds, 0);
}

async function search(task: { url: string; boards: string[]; depth: number }): Promise<number> {
  const { Engine }: typeof import("reversi-wasm") = await import(task.url);
  const engine = new Engine();
  await engine.analyze("", { moves: 1, depth: 1 });
  const started = performance.now();
  for (const board of task.boards) await engine.analyze(board, { moves: 1, depth: task.depth });
  const seconds = (performance.now() - started) / 1000;
  engine.close();
  return seconds;
}

const site = await serve(resolve(import.meta.dirname, "../package"));
const browser = await chromium.launch({ executablePath: chromiumPath });
const page = await browser.newPage();
await page.goto(`${site.url}dist/index.js`);
for (let round = 0; round < ROUNDS; round++) {
  const task = { url: `${site.url}dist/index.js`, boards, depth: Number(depth) };
  const [ours, theirs] = [await page.evaluate(search, task), native()];
  console.log(
    `${ours.toFixed(2)} s in Chromium, ${theirs.toFixed(2)} s native: ${(theirs / ours).toFixed(2)} of its speed`,
  );
}
await browser.close();
site.close();
