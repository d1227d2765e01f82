// The npm package by itself, without a bundler.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "./fixtures";

type Package = typeof import("reversi-wasm");

test.use({ folder: "package" });
test.beforeEach(async ({ visitor, page }) => {
  visitor.expected = /404/;
  await page.goto(`${visitor.site.url}dist/index.js`);
});

test("the solver finds the scores of Edax, in slices", async ({ page }) => {
  const file = resolve(import.meta.dirname, "../../reversi-ai/tests/engine/positions/solved.txt");
  const lines = readFileSync(file, "utf8").trim().split("\n");
  const scores = await page.evaluate(async (lines) => {
    const engine = new ((await import(location.href)) as Package).Engine();
    const solve = (line: string) => engine.analyze(line.slice(0, 66), { moves: 1, depth: 64 });
    return (await Promise.all(lines.map(solve))).map(
      ({ moves }) => moves[0]?.isExact && moves[0].score,
    );
  }, lines);
  expect(scores).toEqual(lines.map((line) => Number(line.slice(67))));
});

test("an endless search is cut short, and then goes on from where it was", async ({ page }) => {
  const { reason, depth } = await page.evaluate(async () => {
    const engine = new ((await import(location.href)) as Package).Engine();
    const controller = new AbortController();
    const reason = await engine
      .analyze("f5d6", {
        signal: controller.signal,
        onProgress: ({ moves }) => (moves[0]?.depth ?? 0) >= 14 && controller.abort("enough"),
      })
      .catch((reason) => reason);
    return { reason, depth: (await engine.analyze("f5d6", { seconds: 0 })).moves[0]?.depth };
  });
  expect(reason).toBe("enough");
  expect(depth).toBeGreaterThanOrEqual(14);
});

test("games without a seed differ, and a seed repeats a move", async ({ page }) => {
  const counts = await page.evaluate(async () => {
    const engine = new ((await import(location.href)) as Package).Engine();
    const different = async (level: "easy" | "expert", seed?: number) =>
      new Set(
        await Promise.all(Array.from({ length: 30 }, () => engine.choose("", level, { seed }))),
      ).size;
    return [await different("easy"), await different("expert"), await different("expert", 5)];
  });
  expect(counts.map((count) => count > 1)).toEqual([true, true, false]);
});

test("bad input gets the cause, and the engine goes on", async ({ page }) => {
  const answers = await page.evaluate(async () => {
    const engine = new ((await import(location.href)) as Package).Engine();
    const calls = [
      engine.analyze("f5a1"),
      engine.choose("", "best" as "easy"),
      engine.write({ game: "f5" }, "transcript"),
    ];
    return Promise.all(calls.map((call) => call.catch((error) => error.message)));
  });
  expect(answers).toEqual([
    expect.stringContaining("move 2 is illegal"),
    expect.stringContaining("expected 1 to 10"),
    "f5",
  ]);
});
