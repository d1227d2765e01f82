import { BLACK_MUST_PASS, ENDING, expect, test } from "./fixtures";

test("a whole game from the first screen, and its review", async ({ visitor, page }) => {
  await visitor.visit();
  await expect(visitor.legal()).toHaveCount(4);
  await expect(visitor.button("d3, empty, legal move")).toBeVisible();
  await visitor.looksRight();
  await visitor.press("Easy");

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
  await expect(visitor.status()).toContainText(`${Math.max(...discs)}–${Math.min(...discs)}.`);
  await expect(page.locator(".count")).toHaveText(discs.map(String));
  await visitor.looksRight();

  await review.click();
  await expect(visitor.button("Retry mistakes")).toHaveCount(2, { timeout: 120_000 });
  await expect(page.locator(".graph g")).toHaveCount((visitor.field("moves")?.length ?? 0) / 2);
  await visitor.looksRight();
});

test("a pass is announced and made, and undo and redo step over it", async ({ visitor }) => {
  await visitor.visit({ moves: BLACK_MUST_PASS, level: "easy" });
  await expect(visitor.status()).toContainText("Black had no move and passed.");
  await expect(visitor.status()).toContainText(/passed\. White played ..\. Your move\./);
  const later = visitor.field("moves") ?? "";
  await visitor.press("Undo");
  await visitor.hasMoves("d3c3b3b2f5a3");
  await visitor.press("Redo");
  await visitor.hasMoves(later);
});

test("either colour, two people and a chosen opening", async ({ visitor, page }) => {
  await visitor.visit();
  await visitor.press("White");
  await visitor.hasMoves("..");
  await visitor.press("Two people");
  await visitor.press("New game");
  await visitor.play("c4e3f6e6f5");
  await expect(page.getByText("Opening: Tiger")).toBeVisible();
  await expect(visitor.status()).toHaveText("Black played f5. White to move.");

  await page.getByLabel("Practise", { exact: true }).selectOption({ label: "Aubrey" });
  await visitor.press("Start");
  await visitor.hasMoves("f5d6c3d3c4b3");
  await expect(visitor.button("Undo")).toBeDisabled();
});

test("expert and the ladder reply, and the hint is a best move", async ({ visitor, page }) => {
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

test("an answer never lands on another position", async ({ visitor, page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.context().route("**/*.weights", (route) => released.then(() => route.continue()));
  await visitor.visit({ level: "expert" });
  await visitor.play("f5");
  await expect(visitor.status()).toContainText("Fetching the engine");
  await visitor.press("New game");
  await visitor.press("Two people");
  // Every answer to f5 is legal after e6 too.
  await visitor.play("e6");
  release();
  // Searches run one after another, so the hint comes after the late answer.
  await visitor.press("Hint");
  await expect(visitor.button(/, Hint$/)).toBeVisible();
  expect(visitor.field("moves")).toBe("e6");
});

test("a reload and a closed tab lose nothing", async ({ visitor, page }) => {
  await visitor.visit({ side: "both", level: "hard" });
  await visitor.play("f5d6c3");
  await visitor.press("Undo");
  await page.reload();
  await visitor.hasMoves("f5d6");
  await page.goto("about:blank");
  await visitor.visit();
  await visitor.press("Redo");
  await visitor.hasMoves("f5d6c3");
  expect(visitor.field("level")).toBe("hard");

  await visitor.visit({ moves: "c4c3" });
  await visitor.press("Analysis");
  await visitor.press("Open");
  await visitor.press(/3 moves/);
  await visitor.hasMoves("f5d6c3");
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
  await page.reload();
  await expect(visitor.button("d3, tom, lovlig trekk")).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "nb");
  await visitor.looksRight();
});
