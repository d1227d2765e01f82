import { BEFORE_WIPE_OUT, BLACK_MUST_PASS, ENDING, expect, test } from "./fixtures";

test("a whole game from the first screen, and its review", async ({ visitor, page }) => {
  await visitor.visit();
  await expect(visitor.legal()).toHaveCount(4);
  await expect(visitor.button("d3, empty, legal move")).toBeVisible();
  await visitor.looksRight();
  await visitor.newGame("Easy");

  const review = visitor.button("Review the game");
  for (;;) {
    await expect(visitor.legal().first().or(review)).toBeVisible();
    if (await review.isVisible()) break;
    await visitor.legal().first().click();
  }
  const discs = [
    await visitor.button(/^.., black/).count(),
    await visitor.button(/^.., white/).count(),
  ];
  await expect(visitor.status()).toContainText(`, ${discs.join("–")}.`);
  await expect(page.locator(".count")).toHaveText(discs.map(String));
  await visitor.looksRight();

  await review.click();
  await expect(page.getByText(/discs? lost/)).toHaveCount(2, { timeout: 120_000 });
  await expect(page.locator(".graph .lead")).toHaveCount((visitor.field("moves")?.length ?? 0) / 2);
  await expect(page.locator(".move.worst").first()).toBeVisible();
  for (const part of [".board", ".graph", ".stepper"])
    await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
  await visitor.looksRight();
});

test("the end names the winner, and the game can be played again", async ({ visitor, page }) => {
  await visitor.visit({ moves: BEFORE_WIPE_OUT, level: "easy" });
  const place = await visitor.button("Undo").boundingBox();
  await page.keyboard.type("a1");
  await expect(page.locator("[aria-live] > .banner")).toHaveText("a1 is not a legal move now.");
  await visitor.play("f4");
  await expect(visitor.status()).toContainText("You win, 13–0.");
  expect(await visitor.button("Undo").boundingBox()).toEqual(place);
  await visitor.press("Play again");
  await visitor.hasMoves("");
  expect(visitor.field("level")).toBe("easy");
});

test("a pass is announced and made, and undo and redo step over it", async ({ visitor, page }) => {
  await visitor.visit({ moves: BLACK_MUST_PASS, level: "easy" });
  await expect(visitor.status()).toContainText(/passed\. White played ..\. Your move\./);
  await expect(page.locator(".status.passed")).toBeVisible();
  await expect(page.locator(".move.pass.black").first()).toBeVisible();
  const later = visitor.field("moves") ?? "";
  await visitor.press("Undo");
  await visitor.hasMoves("d3c3b3b2f5a3");
  await visitor.press("Redo");
  await visitor.hasMoves(later);
});

test("either colour, two people and a chosen opening", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.newGame("White");
  await visitor.hasMoves("..");
  await visitor.newGame("Two people");
  await visitor.play("c4e3f6e6f5");
  await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await expect(visitor.status()).toHaveText("Black played f5. White to move.");

  const starts = { Aubrey: "f5d6c3d3c4b3", "A random even opening": ".{16}" };
  for (const [label, moves] of Object.entries(starts)) {
    await visitor.press("New game");
    await page.getByLabel("Start from").selectOption({ label });
    if (label === "Aubrey") await visitor.looksRight();
    await visitor.press("Start");
    await visitor.hasMoves(moves);
    await expect(visitor.button("Undo")).toBeDisabled();
  }
});

test("expert and the ladder reply, and the hint is a best move @once", async ({
  visitor,
  page,
}) => {
  for (const level of ["expert", "7"]) {
    await visitor.visit({ moves: "f5f4c3f6g4b2e6", level });
    await visitor.hasMoves(/^.{16}$/);
  }
  await visitor.visit({ moves: `${ENDING}`, side: "both" });
  await visitor.press("Hint");
  await visitor.press(/, Hint$/);
  await visitor.press("Analysis");
  await expect(page.locator(".scores")).toContainText("White −32 exact");
});

test("an answer never lands on another position @once", async ({ visitor, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route("**/*.bin", (route) => released.then(() => route.continue()));
  await visitor.visit({ level: "expert" });
  await visitor.play("f5");
  await expect(page.getByRole("progressbar", { name: "Fetching the engine" })).toBeVisible();
  await visitor.newGame("Two people");
  // Every answer to f5 is legal after e6 too.
  await visitor.play("e6");
  release();
  // Searches run one after another, so the hint comes after the late answer.
  await visitor.press("Hint");
  await expect(visitor.button(/, Hint$/)).toBeVisible();
  expect(visitor.field("moves")).toBe("e6");
});

test("a reload and a closed tab lose nothing @once", async ({ visitor }) => {
  await visitor.visit({ side: "both", level: "hard" });
  await visitor.play("f5d6c3");
  await visitor.press("Undo");
  await visitor.reload();
  await visitor.hasMoves("f5d6");
  await visitor.comeBack();
  await visitor.press("Redo");
  await visitor.hasMoves("f5d6c3");
  expect(visitor.field("level")).toBe("hard");
});

test("the pages of text, in both languages", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.press("Learn");
  for (const [tab, heading] of Object.entries({
    Rules: "Passing",
    Advice: "Corners",
    History: "Computers",
    Questions: "What do",
  })) {
    await visitor.press(tab);
    await expect(page.getByRole("heading", { name: heading })).toBeVisible();
    await visitor.looksRight();
  }
  await visitor.press("Norsk");
  await visitor.press("Spill");
  await visitor.reload();
  await expect(visitor.button("d3, tom, lovlig trekk")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await visitor.looksRight();
});
