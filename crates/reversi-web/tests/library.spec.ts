// No game is lost or falsified.

import { BEFORE_WIPE_OUT, ENDING, expect, RELEASE_1_1, test } from "./fixtures";

const WHITE_TO_MOVE = ENDING.replace(/X$/, "O");
const ANNOTATED = `[Black "Ann"]
[White "Bo"]
[Site "Oslo"]
[BlackElo "1850"]
[TimeControl "1200"]
1. f5 d6 (1... f6! {diagonal} 2. e6) (1... f4) 2. c3 *`;

/** WTHOR's three files, with so many games of f5 d6: the last between Cy and Bo, the others between Åse and Bo. */
function wthor(count: number): Record<string, Buffer> {
  const header = Buffer.from([20, 23, 1, 1, count, 0, 0, 0, 0, 0, 0xe7, 7, 8, 0, 22, 0]);
  const game = (black: number) =>
    Buffer.concat([Buffer.from([0, 0, black, 0, 1, 0, 40, 40, 56, 64])], 68);
  const names = (width: number, ...names: string[]) =>
    Buffer.concat([
      Buffer.alloc(16),
      ...names.map((name) => Buffer.concat([Buffer.from(name, "latin1")], width)),
    ]);
  return {
    "WTH_2023.wtb": Buffer.concat([header, ...Array(count - 1).fill(game(0)), game(2)]),
    "WTH.JOU": names(20, "Åse", "Bo", "Cy"),
    "WTH.TRN": names(26, "Oslo Open"),
  };
}

test("games are listed, searched, resumed, exported and deleted", async ({ visitor, page }) => {
  await visitor.visit({ moves: BEFORE_WIPE_OUT, level: "easy" });
  await visitor.play("f4");
  await visitor.newGame("Two people");
  await visitor.play("c4e3f6e6f5");
  await visitor.press("Undo");
  await visitor.newGame("Black", "Hard");
  await visitor.comeBack("#view=games");
  await expect(visitor.games()).toHaveText([
    /^Two people Unfinished 20.*Tiger$/,
    /^You – Easy You win, 13–0/,
  ]);
  await visitor.looksRight();

  await visitor.press("Export all");
  const lines = (await visitor.exported("json", /./)).split("\n").map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { transcript: "c4e3f6e6f5" },
    { white: "Reversi (Easy)", finished: true },
  ]);
  await visitor.press("Close");
  await visitor.press("Delete: You – Easy");
  await visitor.press("Delete");
  await expect(visitor.games()).toHaveCount(1);
  await visitor.reload();
  await expect(visitor.games()).toHaveCount(1);
  await page.getByRole("searchbox").fill("rose");
  await expect(visitor.games()).toHaveCount(0);
  await page.getByRole("searchbox").fill("tiger");
  await visitor.games().click();
  await visitor.hasMoves("c4e3f6e6");
  await visitor.press("Redo");
  await visitor.hasMoves("c4e3f6e6f5");
});

test("a review is kept, summed up, and sets the visitor's own mistakes", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ moves: "f5f6e6f4g7c6", level: "easy" });
  await visitor.press("Analysis");
  await visitor.press("Review");
  await expect(page.getByText(/discs? lost/)).toHaveCount(2);
  await visitor.press("Games");
  await visitor.press("My mistakes");
  const total = page.getByRole("row", { name: /^All 1 1 \d+\.\d$/ });
  await expect(total).toBeVisible();
  await visitor.reload();
  await expect(total).toBeVisible();
  await visitor.looksRight();
  await visitor.press(/^5\. g7/);
  await expect(visitor.status()).toHaveText("Black played g7. Find a better move.");
  await visitor.hasMoves("f5f6e6f4");
});

test("the games of release 1.1 move into the library", async ({ visitor, page }) => {
  visitor.expected = /404/;
  await page.goto(`${visitor.site.url}icon.svg`);
  await page.evaluate((text) => localStorage.setItem("reversi", text), RELEASE_1_1);
  await visitor.comeBack("#moves=f5d6c3&dealt=1&level=7&side=white&view=play&lang=en&v=1");
  await visitor.press("Redo");
  await visitor.press("Games");
  await visitor.reload();
  await expect(visitor.games()).toHaveText([
    /^Level 7 – You/,
    /^Åse – White B\+4.*1 variation/,
    /2 moves/,
  ]);
  expect(await page.evaluate(() => localStorage.getItem("reversi"))).toBeNull();
});

test("a bookmark of the first visit and a friend's links leave the game as it is", async ({
  visitor,
}) => {
  await visitor.comeBack();
  const bookmark = await visitor.hash();
  await visitor.newGame("Easy");
  await visitor.play("f5");
  await visitor.hasMoves("f5..");
  const own = visitor.field("moves") ?? "";
  await visitor.comeBack("#moves=c4c3&level=expert&side=both&view=rules&v=1");
  await visitor.press("Play");
  await visitor.hasMoves(own);
  await visitor.comeBack("#moves=c4&level=hard&side=black&view=play&v=1");
  await visitor.hasMoves("c4..");
  await visitor.looksRight();
  await expect(visitor.button("Back to my game")).toBeVisible();
  for (const hash of [bookmark, ""]) {
    await visitor.comeBack(hash);
    await visitor.hasMoves(own);
    expect(visitor.field("level")).toBe("easy");
  }
  await visitor.press("Undo");
  await visitor.hasMoves("");
});

test("a second tab follows the game, and one that has missed moves cannot roll it back", async ({
  visitor,
  context,
}) => {
  await visitor.visit({ side: "both" });
  await visitor.play("f5");
  const awake = await visitor.otherTab();
  await context.addInitScript(() => {
    Object.defineProperty(BroadcastChannel.prototype, "onmessage", { set() {} });
    addEventListener("visibilitychange", (event) => event.stopPropagation(), true);
  });
  const asleep = await visitor.otherTab();
  await visitor.play("d6c3");
  await awake.hasMoves("f5d6c3");
  await asleep.hasMoves("f5");
  await asleep.play("f6");
  await visitor.press("Games");
  await expect(visitor.games()).toHaveText([/2 moves/, /3 moves/]);
  await visitor.reload();
  await expect(visitor.games()).toHaveText([/2 moves/, /3 moves/]);
});

test("opening 21 games deletes none", async ({ visitor }) => {
  await visitor.visit({ side: "both", view: "play" });
  await visitor.play("f5");
  await visitor.newGame();
  await visitor.visit({ view: "analysis" });
  await visitor.page.getByLabel("Scores").uncheck();
  for (let number = 1; number <= 21; number++) {
    await visitor.drop({ "game.sgf": `(;GM[2]PB[No. ${number}];B[fe])` });
    await expect.poll(() => visitor.field("black"), { intervals: [20] }).toBe(`No. ${number}`);
  }
  await visitor.press("Games");
  await expect(visitor.games()).toHaveCount(22);
  await expect(visitor.games().last()).toContainText("Two people");
});

test("an export has the whole game, with the variations as they now are", async ({
  visitor,
  page,
}) => {
  await visitor.visit();
  await visitor.paste(ANNOTATED);
  await visitor.hasMoves("f5d6c3");
  await visitor.play("d3");
  await visitor.press("2. f4");
  await visitor.press("Delete variation");
  await visitor.press("2. f6");
  await expect(page.locator(".comment")).toHaveText("diagonal");
  await visitor.play("c4");
  await visitor.hasMoves("f5f6c4");
  expect(visitor.field("black")).toBeNull();
  await visitor.press("Export");
  expect(JSON.parse(await visitor.exported("json", /^\{/))).toMatchObject({
    transcript: "f5d6c3",
    black: "Ann",
    site: "Oslo",
    black_rating: 1850,
    time_controls: [[{ secs: 1200 }, {}, {}], expect.anything()],
    variations: [
      {
        place: 1,
        moves: ["f6", "e6"],
        comments: [{ place: 1, text: "diagonal" }],
        tags: [{ place: 1, key: "mark", value: "!" }],
        variations: [{ place: 1, moves: ["c4"] }],
      },
      { place: 2, moves: ["c3", "d3"] },
    ],
  });
});

test("an export keeps, once, a variation's comment on a move of the game", async ({ visitor }) => {
  await visitor.visit();
  await visitor.paste('[Event "Club"]\n1. f5 d6 (1... d6 {again} 2. c5) 2. c3 (2. c3 {on} d3) *');
  await visitor.hasMoves("f5d6c3");
  await visitor.press("Export");
  expect(JSON.parse(await visitor.exported("json", /^\{/))).toMatchObject({
    comments: [{ place: 2, text: "again" }],
    variations: [{ moves: ["c5"] }, { moves: ["c3", "d3"], comments: [{ place: 1, text: "on" }] }],
  });
});

test("moves tried in somebody's position are not written under their name", async ({ visitor }) => {
  await visitor.visit({ moves: ENDING, view: "analysis", black: "Ann" });
  await visitor.legal().first().click();
  await visitor.hasMoves(/ X ..$/);
  expect(visitor.field("black")).toBeNull();
  await visitor.press("Export");
  const lines = (await visitor.exported("json", /^\{/)).split("\n");
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { start: ENDING, transcript: "", black: "Ann" },
    { start: ENDING, transcript: visitor.field("moves")?.slice(-2), black: null },
  ]);
});

test("a deleted game's review is not shown for the next game", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5f6e6f4g7", dealt: "4", side: "both" });
  await visitor.press("Analysis");
  await visitor.press("Review");
  await expect(page.getByText(/^1 mistake,/)).toBeVisible();
  await visitor.press("Games");
  await visitor.press(/^Delete: /);
  await visitor.press("Delete");
  await visitor.press("Analysis");
  await visitor.play("f5");
  await expect(page.getByText(/^0 mistakes,/)).toHaveCount(2);
});

test("another program's .trn file leaves WTHOR's names alone", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.drop(wthor(1));
  await expect(visitor.games()).toContainText(["Oslo Open"]);
  await visitor.drop({ "club.trn": "The pairings of the club's championship" });
  await expect(page.getByRole("alert")).toContainText("club.trn");
  await visitor.reload();
  await expect(visitor.games()).toContainText(["Oslo Open"]);
});

test("variations on the game in play outlast its next move", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5d6", side: "both" });
  await visitor.press("Analysis");
  await visitor.play("c5f4");
  await visitor.press("Play");
  await visitor.play("c3");
  await visitor.press("Analysis");
  await expect(page.locator(".variation")).toHaveText("3. c54. f4");
});

test("a link of our own opens what was on the board, also when it is pasted", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ moves: WHITE_TO_MOVE });
  await expect(visitor.status()).toHaveText("Your move.");
  await expect
    .poll(() => [visitor.field("moves"), visitor.field("side")])
    .toEqual([WHITE_TO_MOVE, "white"]);
  const foreign = async () =>
    visitor.site.url + (await visitor.hash()).replace(/&id=\w+/, "&id=another");
  await visitor.press("Analysis");
  const ending = await foreign();
  await visitor.paste(ANNOTATED);
  await visitor.hasMoves("f5d6c3");
  await visitor.press("Previous move");
  await visitor.press("Openings");
  const midGame = (await foreign()).replace("Ann", "Anna");

  await visitor.press("Moves");
  await visitor.paste(ending);
  await expect(visitor.status()).toContainText("White to move.");
  await visitor.paste(midGame);
  await expect(page.locator(".sides bdi")).toHaveText(["Anna", "Bo"]);
  await expect(visitor.button("Openings")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => [visitor.field("moves"), visitor.field("next")]).toEqual(["f5d6", "c3"]);
});

test("WTHOR's files have names, count once, are kept, and can be searched to the end", async ({
  visitor,
  page,
}) => {
  const { "WTH_2023.wtb": games = "", ...names } = wthor(127);
  await visitor.visit();
  await visitor.drop({ "WTH_2023.wtb": games });
  await expect(page.getByText("Add WTHOR's .JOU")).toBeVisible();
  await visitor.drop({ ...names, "copy.wtb": games });
  await expect(page.getByRole("alert")).toHaveText("1 file had been added before.×");
  await expect(visitor.games().first()).toHaveText("Åse – Bo 40-24 2023 · Oslo Open");

  await visitor.reload();
  await expect(visitor.status()).toHaveText("1–50 of 127 games");
  await page.getByLabel("Player").fill("ase");
  await page.getByLabel("Years").fill("2020-2024");
  await expect(visitor.status()).toHaveText("1–50 of 126 games");
  await visitor.press("Next page");
  await expect(visitor.status()).toHaveText("51–100 of 126 games");
  await visitor.press("Next page");
  await expect(visitor.games()).toHaveCount(26);
  await page.getByLabel("Their colour").selectOption("white");
  await expect(visitor.status()).toHaveText("No game matches.");
  await page.getByText("3 files, 127 games").click();
  await visitor.looksRight();
  await visitor.press("Delete: WTH_2023.wtb");
  await visitor.press("Delete");
  await expect(page.getByText("2 files, 0 games")).toBeVisible();
});

test("without the engine a review claims nothing, and Hint tries again", async ({
  visitor,
  page,
}) => {
  visitor.expected = /404/;
  visitor.site.alter = (path, contents) => (path.endsWith(".bin") ? undefined : contents);
  await visitor.visit({ moves: "f5f4", side: "both" });
  await visitor.press("Analysis");
  await visitor.press("Review");
  await expect(page.getByText("The review stopped at 0 of 2 moves.")).toBeVisible();
  await expect(page.locator("main")).not.toContainText(/mistakes|\.bin/);
  await visitor.press("Play");
  await visitor.press("Hint");
  await expect(page.locator(".problem")).toContainText("could not be fetched");
  await visitor.looksRight();
  visitor.site.alter = (_, contents) => contents;
  await visitor.press("Hint");
  await expect(visitor.button(/, Hint$/)).toBeVisible();
});

test("the editor keeps its position and the game, and a mistyped last move is told", async ({
  visitor,
  page,
}) => {
  await visitor.visit();
  await visitor.paste("f5 d6 c3 d3 c4 f4 f6 f3 e6 ee7");
  await expect(page.getByRole("alert")).toContainText("ee7");
  await visitor.press("Edit");
  await visitor.press("Done");
  await visitor.hasMoves("f5d6c3d3c4f4f6f3e6");
  await visitor.press("Edit");
  await visitor.square("a1").click();
  await visitor.hasMoves(/^X-{17}XO/);
  await visitor.reload();
  await visitor.press("Play");
  await visitor.press("Analysis");
  await expect(visitor.button("a1, black")).toBeVisible();
  await visitor.press("Done");
  await visitor.press("Games");
  await expect(visitor.games()).toHaveText([/0 moves/, /9 moves/]);
});

test("typing, the settings and Back change no game", async ({ visitor, page }) => {
  await visitor.visit({ side: "both", level: "hard" });
  await visitor.button("New game").focus();
  await page.keyboard.type("f5\nd6\n");
  await visitor.hasMoves("f5d6");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await visitor.press("Undo");
  await visitor.press("New game");
  await visitor.press("Black");
  await page.getByLabel("All levels").pressSequentially("e3");
  await visitor.press("Start");
  await visitor.press("Learn");
  await page.goBack();
  await expect(visitor.status()).toHaveText("Your move.");
  await page.goBack();
  await visitor.press("Redo");
  await visitor.hasMoves("f5d6");
  expect([visitor.field("side"), visitor.field("level")]).toEqual(["both", "hard"]);
});

test("a named opening is dealt only as far as its name", async ({ visitor }) => {
  await visitor.visit({ moves: "f5d6c3d3c4b3b2b1", view: "analysis", panel: "openings" });
  await visitor.press("Play this opening against me");
  await visitor.hasMoves("f5d6c3d3c4b3");
});
