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

test("any variations are written and read back, passes and all", async () => {
  const rules = await loadRules();
  let seed = 1;
  const random = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  const playOn = (game, moves) => {
    const { legal } = rules.replay(game);
    return moves === 0 || legal.length === 0
      ? game
      : playOn(game + legal[random(legal.length)], moves - 1);
  };
  const longest = (lines) =>
    [...new Set(lines)]
      .filter((line) => !lines.some((other) => other !== line && other.startsWith(line)))
      .sort();
  for (let round = 0; round < 60; round++) {
    // Passes come late.
    const lines = [playOn("", 54 + random(7))];
    while (lines.length < 6)
      lines.push(
        playOn(lines[random(lines.length)].slice(0, 2 * (48 + random(13))), 1 + random(9)),
      );
    const [game, ...variations] = lines;
    const text = await engine.write({ game, variations }, ["json", "sgf", "pgn"][round % 3]);
    const [read] = (await engine.read(text)).records;
    assert.deepEqual(
      [read.game, longest([game, ...(read.variations ?? [])])],
      [game, longest(lines)],
      text,
    );
  }
});
