// Clicks through the page of `reversi review --html` in headless Chromium.
// Usage: node .ci/review-page.mjs target/debug/reversi

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "./chromium.mjs";

const NAMES = ["</script><img src=x onerror=alert(1)>", `<!-- &amp; {games} "黒" ${"W".repeat(80)}`];

const folder = mkdtempSync(join(tmpdir(), "reversi-page-"));
const file = join(folder, "review.html");
const url = pathToFileURL(file).href;
const reversi = (input, ...options) => execFileSync(process.argv[2], options, { input, encoding: "utf8" });

const played = join(folder, "played.txt");
reversi("", "match", "easy", "random", "--games", "1", "--seed", "1", "--save", played);
const whole = reversi("", "convert", played, "--to", "sgf");
const games = `${whole}(;GM[2]PB[${NAMES[0]}]PW[${NAMES[1]}];B[fe];W[ff])`;
const [{ moves, turning_points: turningPoints }] = reversi(games, "review", "-", "--depth", "4", "--json", "--html", file)
  .trim().split("\n").map((line) => JSON.parse(line));

const page = await launch(join(folder, "profile"));
const all = (selector, property) =>
  page.evaluate(`[...document.querySelectorAll('${selector}')].map((node) => node.${property})`);

async function assertShows(index) {
  const { move, best } = moves[index];
  assert.match((await all("#deed", "textContent"))[0], new RegExp(`^Move ${index + 1}: .* ${move}`));
  assert.equal((await all("#board circle", "tagName")).length, 4 + index);
  assert.deepEqual(await all("#board .played", "dataset.square"), [move]);
  assert.deepEqual(await all("#board .better", "dataset.square"), best === move ? [] : [best]);
}

async function stepsThroughTheGame() {
  for (const index of moves.keys()) {
    await assertShows(index);
    await page.click("#next");
  }
  assert.equal((await all("#board circle", "tagName")).length, 4 + moves.length);
  assert.deepEqual(await all("#next", "disabled"), [true]);
}

async function obeysEveryControl() {
  for (const [act, index] of [
    [() => page.click("#previous"), moves.length - 1],
    [() => page.press("Home"), 0],
    [() => page.press("ArrowLeft"), 0],
    [() => page.press("ArrowRight"), 1],
    [() => page.click("#board", 0.8), 2],
    [() => page.click("#board", 0.1), 1],
    [() => page.click("#graph", 20.5 / moves.length), 20],
    [() => page.click("#moves tr:nth-child(40)"), 39],
    [() => page.click("#turning-points button"), turningPoints[0] - 1],
    [() => page.click("#first"), 0],
    [() => page.click("#mistake"), moves.findIndex(({ loss }) => loss >= 4)],
  ]) {
    await act();
    await assertShows(index);
  }
}

async function showsNamesAsText() {
  await page.evaluate(`chooser.selectedIndex = 1; chooser.dispatchEvent(new Event("change"))`);
  assert.deepEqual(await all("#sides bdi", "textContent"), NAMES);
  assert.deepEqual(await all("img", "tagName"), []);
}

try {
  for (const [width, height] of [[1280, 800], [320, 640]]) {
    await page.open(url, width, height);
    for (const check of [stepsThroughTheGame, obeysEveryControl, showsNamesAsText]) {
      await check();
      assert.deepEqual(await all("html", "scrollWidth"), await all("html", "clientWidth"), "it scrolls sideways");
      console.log(`ok ${width}x${height} ${check.name}`);
    }
  }
  assert.deepEqual(page.eventsOf("Runtime.exceptionThrown"), []);
  assert.deepEqual(page.eventsOf("Network.requestWillBeSent").map(({ request }) => request.url), [url, url]);
} finally {
  await page.close();
  rmSync(folder, { recursive: true, maxRetries: 5 });
}
