// The packed package in Node. `.ci/web` runs this beside a fresh installation.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, loadRules } from "reversi-wasm";

/** Black wins by 32. */
const ENDING = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

// It is never closed: the program has to end all the same.
const engine = new Engine();

test("a whole game between a simple level and the engine", async () => {
  const rules = await loadRules();
  let now = rules.replay("");
  while (!now.isOver) {
    const level = now.turn === "black" ? "random" : "expert";
    now = rules.play(now.game, await engine.choose(now.game, level, { seconds: 0.02, seed: 1 }));
  }
  const discs = (mark) => now.position.slice(0, 64).split(mark).length - 1;
  assert.ok(discs("O") > discs("X"), now.position);
});

test("an endless search is cut short, and an ending is solved", async () => {
  const controller = new AbortController();
  const control = { signal: controller.signal, onProgress: () => controller.abort("enough") };
  await assert.rejects(engine.analyze("f5d6", control), (reason) => reason === "enough");
  const [best] = (await engine.analyze(ENDING, { moves: 1 })).moves;
  assert.deepEqual([best.score, best.isExact], [32, true]);
});

test("files are read, and bad input gets the cause", async () => {
  assert.match(JSON.stringify(await engine.read("(;GM[2];B[fe];W[ff])")), /"f5f6"/);
  await assert.rejects(engine.analyze("f5a1"), /move 2 is illegal/);
});
