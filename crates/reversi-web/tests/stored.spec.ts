// Fuzzes what the page stores and what it puts in its address, from a fixed seed and without a browser.

import { readFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import fc from "fast-check";
import { addressOf, follow } from "../page/state/address";
import { checked } from "../page/state/fields";
import { prepareRules } from "../page/state/lines";
import {
  firstState,
  Game,
  Place,
  playing,
  type State,
  shownOf,
  studying,
} from "../page/state/model";
import { migrate } from "../page/storage/single-state";
import { RELEASE_1_1 } from "./fixtures";

/** As version 1 of the library writes it. Every later version must read it whole. */
const GAME =
  `{"version":1,"id":"a","created":5,"changed":9,"lines":["f5d6c3","f5f6"],"dealt":1,"isScratch":false,
"about":{"black":"Åse"},"shown":"f5f6","play":{"game":"f5d6","level":"7","side":"white","at":8}}`.replace(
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
  const { games, ...place } = state;
  for (const game of games.values()) expect(checked(Game, game)).toEqual(game);
  expect(checked(Place, place)).toEqual(place);
  const onBoard = (state: State) =>
    state.view === "play" ? playing(state).play.game : shownOf(state);
  const again = follow(state, addressOf(state));
  expect(again.games.size).toBe(games.size);
  if (games.size > 0 && onBoard(state) !== "") expect(onBoard(again)).toBe(onBoard(state));
}

test.beforeAll(async () => {
  globalThis.fetch = async (url) => new Response(await readFile(url as URL));
  await prepareRules();
});

test("what release 1.1 stored is read whole, and only once", () => {
  const state = migrate(migrate(firstState(), RELEASE_1_1), RELEASE_1_1);
  expect(state).toMatchObject({
    language: "nb",
    panel: "review",
    showsScores: false,
    shown: "c4e3",
  });
  expect([...state.games.values()]).toMatchObject([
    {
      id: state.playing,
      lines: ["f5d6c3d3"],
      dealt: 1,
      play: { game: "f5d6c3", level: "7", side: "white" },
    },
    { id: state.studying, lines: ["c4c3d3", "c4e3f6"], about: { black: "Åse", result: "B+4" } },
    { lines: ["d3c3"], shown: "d3" },
  ]);
});

test("the addresses of release 1.1 open whole", () => {
  const state = follow(firstState(), ADDRESS);
  expect(state).toMatchObject({
    view: "analysis",
    language: "nb",
    level: "7",
    side: "white",
    shown: "c4e3",
  });
  expect(studying(state).lines).toEqual(["c4e3f6"]);
  for (const view of ["play", "rules"]) {
    const state = follow(
      firstState(),
      `#moves=f5d6c3&dealt=2&level=hard&side=white&view=${view}&v=1`,
    );
    expect([state.view, playing(state)]).toMatchObject([
      view,
      { dealt: 2, play: { game: "f5d6c3", level: "hard", side: "white" } },
    ]);
  }
});

test("a stored game of version 1 is read whole", () => {
  expect(JSON.stringify(checked(Game, JSON.parse(GAME)))).toBe(GAME);
});

test("damaged saved data", () => {
  const old = (text: string) => isRefusedOrUsable(() => migrate(firstState(), text));
  fc.assert(fc.property(damaged(RELEASE_1_1), old), { seed: 1, numRuns: 1000 });
  const alone = (game: Game) => ({
    ...firstState(),
    games: new Map([[game.id, game]]),
    playing: game.id,
  });
  const own = (text: string) => isRefusedOrUsable(() => alone(checked(Game, JSON.parse(text))));
  fc.assert(fc.property(damaged(GAME), own), { seed: 1, numRuns: 1000 });
});

test("a damaged address", () => {
  const check = (hash: string) =>
    isRefusedOrUsable(() => follow(migrate(firstState(), RELEASE_1_1), hash));
  fc.assert(fc.property(damaged(ADDRESS), check), { seed: 1, numRuns: 1000 });
});
