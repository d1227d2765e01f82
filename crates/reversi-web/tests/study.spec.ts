import { readFileSync } from "node:fs";
import { ENDING, expect, test } from "./fixtures";

const NAME = "<img src=x onerror=alert(1)> Åse";
const GAMES = `(;GM[2]PB[${NAME}]PW[Bo]RE[B+4];B[fe];W[df];B[cc])\n(;GM[2];B[aa])\n(;GM[2]PB[Cy]RE[W+2];B[cd];W[ec])`;

test("estimates deepen on every move, and exact scores are told apart", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ moves: "f5d6c3", view: "analysis" });
  await expect(visitor.button(/legal move, [+−]?\d+\.\d estimate/)).toHaveCount(4);
  await expect(page.locator(".scores")).toContainText(/depth (1[4-9]|[2-5]\d)/);
  await visitor.looksRight();

  await visitor.paste(ENDING);
  await expect(visitor.button(/legal move, \+32 exact, best/).first()).toBeVisible();
  await expect(visitor.button(/estimate/)).toHaveCount(0);
  await visitor.press(/^Play out the best line/);
  await expect(visitor.status()).toContainText("Black wins 48–16.");
});

test("variations, the way back, and playing on", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5d6c3d3", view: "analysis" });
  await visitor.press("2. d6");
  await visitor.play("c5f4");
  await visitor.reload();
  await expect(page.locator(".variation")).toHaveText("3. c54. f4");
  await visitor.looksRight();
  await visitor.press("Back to the game");
  await visitor.press("Last move");
  await visitor.hasMoves("f5d6c3d3");
  await visitor.press("4. f4");
  await visitor.press("Delete variation");
  await expect(page.locator(".variation")).toHaveCount(0);
  await visitor.press("Play on from here");
  await visitor.press("Start");
  await visitor.play("c4");
  await visitor.hasMoves(/^f5d6c4..$/);
});

test("a mistake is retried", async ({ visitor }) => {
  await visitor.visit({ moves: "f5f4", view: "analysis" });
  await visitor.press("Review");
  await visitor.press(/^2\. f4\?* −/);
  await expect(visitor.status()).toHaveText("White played f4. Find a better move.");
  await visitor.hasMoves("f5");
  await visitor.play("f4");
  await expect(visitor.status()).toContainText("Try again.");
  await visitor.looksRight();
  await visitor.play("d6");
  await expect(visitor.status()).toContainText("Yes, d6 is right!");
  await visitor.press("Done");
  await expect(visitor.button("Retry mistakes")).toBeVisible();
});

test("a position is set up", async ({ visitor, page }) => {
  await visitor.visit({ view: "analysis" });
  await visitor.play("f5d6");
  await expect(page.locator(".moves > .move")).toHaveCount(2);
  await visitor.press("Edit");
  await expect(page.locator("main")).toBeFocused();
  await visitor.press("Empty board");
  await visitor.square("a1").click();
  await visitor.press("White disc");
  await visitor.square("b1").hover();
  await page.mouse.down();
  await visitor.square("e1").hover();
  await page.mouse.up();
  await visitor.looksRight();
  await visitor.press("Done");
  await visitor.hasMoves("XOOOO-{59} X");
  await expect(visitor.button("f1, empty, legal move, +64 exact, best")).toBeVisible();
});

test("a finger paints in the editor", async ({ visitor, page, context }) => {
  await visitor.visit({ moves: `${"-".repeat(64)} X`, view: "analysis", edit: "1" });
  const devTools = await context.newCDPSession(page);
  await devTools.send("Emulation.setTouchEmulationEnabled", { enabled: true });
  const touch = async (type: "touchStart" | "touchMove", square: string) => {
    const { x = 0, y = 0 } = (await visitor.square(square).boundingBox()) ?? {};
    const touchPoints = [{ x: x + 10, y: y + 10 }];
    await devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const lift = () =>
    devTools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await touch("touchStart", "a1");
  await touch("touchMove", "a3");
  await lift();
  await touch("touchStart", "h8");
  await lift();
  await visitor.hasMoves("(X-{7}){3}-{39}X X");
});

test("a game is chosen from a file, keeps its names as text, and is exported", async ({
  visitor,
  page,
}) => {
  await visitor.visit();
  await visitor.drop({ "club.sgf": Buffer.from(`\ufeff${GAMES}`, "utf16le") });
  await expect(page.getByRole("alert")).toContainText("club.sgf: line 2, game 2: illegal move 1");
  await visitor.looksRight();
  await page.getByLabel("Player").fill("ase");
  await expect(visitor.games()).toHaveCount(1);
  await visitor.press(/Bo/);
  await visitor.hasMoves("f5d6c3");
  await expect(page.locator(".sides bdi")).toHaveText([NAME, "Bo"]);
  await expect(page.locator("img")).toHaveCount(0);

  await visitor.press("Export");
  await page.getByLabel("Format").selectOption("pgn");
  await expect(page.getByRole("textbox")).toHaveValue(/\[Black /);
  await visitor.looksRight();
  const [download] = await Promise.all([page.waitForEvent("download"), visitor.press("Download")]);
  const saved = readFileSync(await download.path(), "utf8");
  expect(saved).toContain(`[Black "${NAME}"]`);
  expect(saved).toMatch(/F5 D6\s+2\. C3/i);
});

test("comments outlast a reload, and a format that drops them says so @once", async ({
  visitor,
  page,
}) => {
  await visitor.visit();
  await visitor.paste('[Event "Club"]\n1. f5 {the usual} d6 *');
  await visitor.hasMoves("f5d6");
  await visitor.reload();
  await visitor.press("Export");
  await page.getByLabel("Format").selectOption("ggf");
  await expect(page.getByRole("dialog")).toContainText(/leaves out: .*comments/);
  await visitor.looksRight();
  await page.getByLabel("Format").selectOption("pgn");
  await expect(page.getByRole("textbox")).toHaveValue(/\{the usual\}/);
  await expect(page.getByRole("dialog")).not.toContainText("leaves out");
});

test("a board with no side to move is opened with a message @once", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.paste(ENDING.slice(0, 64));
  await expect(page.getByRole("alert")).toContainText(/more than one way.*black/is);
  await visitor.hasMoves(ENDING);
});

test("a bad paste gets the reader's message and changes nothing", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5d6", view: "analysis" });
  await visitor.paste("1. F5 F6 2. A1");
  await expect(page.getByRole("alert")).toContainText("illegal move 3 (a1)");
  await visitor.looksRight();
  await visitor.press("Close");
  await visitor.press("Open");
  await page.getByRole("textbox").fill("hello");
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await expect(page.getByRole("dialog")).toContainText("found no game");
  await visitor.hasMoves("f5d6");
  await visitor.press("Close");
  await visitor.press("Norsk");
  await visitor.paste("1. F5 F6 2. A1");
  await expect(page.getByRole("alert")).toContainText(
    "ulovlig trekk 3 (a1): a1 snur ingen brikker",
  );
});

test("the explorer shows the book and dropped games, and starts an opening", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ moves: "f5", view: "analysis" });
  await visitor.press("Openings");
  await expect(
    page.getByRole("row", { name: /^d6 Perpendicular Opening [+−]?0\.\d$/ }),
  ).toBeVisible();
  await visitor.drop({ "club.sgf": GAMES });
  await expect(page.getByRole("row", { name: /^d6 .* 2 50 \/ 0 \/ 50$/ })).toBeVisible();
  await page.getByLabel("Player").fill("cy");
  await expect(page.getByRole("row", { name: /^d6 .* 1 0 \/ 0 \/ 100$/ })).toBeVisible();
  await visitor.looksRight();
  await visitor.press("First move");
  await expect(page.getByRole("row", { name: /^f5 \(played\) = d3, c4, e6/ })).toBeVisible();
  await expect(page.getByText("mirrored moves (=) share a row")).toBeVisible();
  await visitor.press("Next move");
  await visitor.press("d6 Perpendicular Opening");
  await visitor.press("Play this opening against me");
  await expect(visitor.status()).toContainText("Your move.");
  await visitor.hasMoves("f5d6");
});

test("the analysis follows the game in play, and leaves it as it is @once", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ moves: "f5d6", side: "both", level: "easy" });
  await visitor.press("Analysis");
  await visitor.play("c3");
  await expect(page.locator(".variation")).toHaveText("3. c3");
  await visitor.press("Play");
  await visitor.newGame("Easy", "Two people");
  await visitor.play("c4");
  await visitor.press("Analysis");
  await visitor.hasMoves("c4");

  await visitor.press("Edit");
  await visitor.visit({ moves: "e6", view: "analysis", side: "white", level: "expert" });
  await expect(visitor.status()).toContainText("Black played e6.");
  await visitor.press("Play");
  await visitor.hasMoves("c4");
  expect([visitor.field("side"), visitor.field("level")]).toEqual(["both", "easy"]);
});
