// Fuzzes what the page stores and what it puts in its address, from a fixed seed and without a browser.

import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { addressOf, checked, follow } from "../page/state/address";
import { cut, prepareRules, replay } from "../page/state/games";
import { currentLine, State } from "../page/state/model";

/** As version 1 wrote them. Every later version must read these whole. */
const STORED = `{"version":1,"view":"analysis","language":"nb","panel":"review","showsScores":false,
"match":{"game":"f5d6","line":"f5d6c3d3","dealt":1,"level":"7","side":"white"},
"study":{"game":"c4e3","lines":["c4c3d3","c4e3f6"],"dealt":0,"origin":"opened","about":{"black":"Åse","result":"B+4"}},
"recent":[{"game":"d3","lines":["d3c3"],"dealt":0,"origin":"opened","about":{}}]}`.replaceAll(
  "\n",
  "",
);
const ADDRESS = "#moves=c4e3&next=f6&level=7&side=white&view=analysis&lang=nb&v=1";

const PIECES = [
  '"',
  ",",
  "[]",
  "null",
  "-1",
  "99",
  "f5",
  "a1",
  "d6",
  "&",
  "=",
  "%",
  "+",
  " ",
  "play",
  "__proto__",
  "",
];

const damaged = (text: string) =>
  fc
    .array(
      fc.tuple(fc.nat(text.length), fc.nat(4), fc.oneof(fc.constantFrom(...PIECES), fc.string())),
      { minLength: 1, maxLength: 3 },
    )
    .map((edits) =>
      edits.reduce(
        (all, [at, length, piece]) => all.slice(0, at) + piece + all.slice(at + length),
        text,
      ),
    );

/** Either it is refused with a reason, or the page can show it, store it and link to it. */
function isRefusedOrUsable(read: () => State): void {
  let state: State;
  try {
    state = read();
  } catch (error) {
    expect(["Error", "SyntaxError"]).toContain((error as Error).name);
    return;
  }
  for (const game of [
    state.match.game,
    state.match.line,
    currentLine(state.study),
    ...state.recent.flatMap(({ lines }) => lines),
  ]) {
    expect(game.startsWith(replay(cut(game, 1)).game)).toBe(true);
  }
  expect(checked(State, JSON.parse(JSON.stringify(state)))).toEqual(state);
  expect(follow(state, addressOf(state))).toEqual(state);
}

test.beforeAll(async () => {
  globalThis.fetch = async (url) => new Response(await readFile(url as URL));
  await prepareRules();
});

test("version 1 is read whole", () => {
  const state = checked(State, JSON.parse(STORED));
  expect([JSON.stringify(state), addressOf(state)]).toEqual([STORED, ADDRESS]);
});

test("damaged saved data", () => {
  const check = (text: string) => isRefusedOrUsable(() => checked(State, JSON.parse(text)));
  fc.assert(fc.property(damaged(STORED), check), { seed: 1, numRuns: 2000 });
});

test("a damaged address", () => {
  const check = (hash: string) =>
    isRefusedOrUsable(() => follow(checked(State, JSON.parse(STORED)), hash));
  fc.assert(fc.property(damaged(ADDRESS), check), { seed: 1, numRuns: 2000 });
});
