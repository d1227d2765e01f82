import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";

test("under 300 KB are fetched up to the computer's first reply", async ({ visitor }) => {
  await visitor.visit();
  await visitor.play("f5");
  await visitor.hasMoves("f5..");
  const sizes = [...visitor.site.served.values()].map((contents) => gzipSync(contents).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);
});

test("a failed download is told and can be retried, and hard plays meanwhile", async ({
  visitor,
  page,
}) => {
  visitor.expected = /404/;
  visitor.site.alter = (path, contents) => (path.endsWith(".weights") ? undefined : contents);
  await visitor.visit({ moves: "f5", level: "hard" });
  await visitor.hasMoves("f5..");
  await visitor.visit({ moves: "c4", level: "expert" });
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  visitor.site.alter = (_, contents) => contents.subarray(0, 1000);
  await visitor.press("Try again");
  await expect(page.getByRole("alert")).toContainText("could not be fetched");
  visitor.site.alter = (_, contents) => contents;
  await visitor.press("Close");
  await visitor.press("Try again");
  await visitor.hasMoves("c4..");
});

test("a damaged address gets a message, and the game stays", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5d6" });
  const cases = {
    "moves=f5a1": "move 2 is illegal",
    "level=12": "unknown level",
    "v=2&moves=": "another version",
    "%%": "no known field",
  };
  for (const [hash, reason] of Object.entries(cases)) {
    await visitor.visit(hash);
    await expect(page.getByRole("alert")).toContainText(reason);
    await visitor.hasMoves("f5d6");
  }
});

test("damaged saved data gets a message, is set aside, and the board works", async ({
  visitor,
  page,
}) => {
  await visitor.visit();
  await page.evaluate(() => localStorage.setItem("reversi", '{"version":1,"view'));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  expect(await page.evaluate(() => localStorage.getItem("reversi-unread"))).toBe(
    '{"version":1,"view',
  );
  await visitor.play("f5");
  await visitor.hasMoves("f5..");
});

test("one tab does not write over the game of another", async ({ visitor, context }) => {
  await visitor.visit({ side: "both" });
  const other = await context.newPage();
  await other.goto(`${visitor.site.url}#moves=c4c3d3&side=both`);
  await expect(other.locator(".disc")).toHaveCount(7);
  await other.close();
  await visitor.play("f5");
  await visitor.press("Analysis");
  await visitor.press("Open");
  await visitor.press(/3 moves/);
  await visitor.hasMoves("c4c3d3");
});

test("the keyboard alone plays and studies", async ({ visitor, page }) => {
  await visitor.visit({ side: "both" });
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "ArrowLeft", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await page.keyboard.type("E3f6");
  await visitor.hasMoves("c4e3f6");
  await visitor.button("Analysis").press("Enter");
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  await expect(visitor.status()).toHaveText("Black played c4. White to move.");
  await visitor.button("Export").press("Enter");
  await page.keyboard.press("Escape");
  await expect(visitor.button("Export")).toBeFocused();
});

test("the whole board is in sight on a phone on its side", async ({ visitor, page }) => {
  for (const [width, height] of [
    [800, 360],
    [568, 320],
  ] as const) {
    await page.setViewportSize({ width, height });
    for (const view of ["play", "analysis"]) {
      await visitor.visit({ moves: "f5d6", view });
      await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
      await visitor.looksRight();
    }
  }
});

test.describe("a Norwegian browser", () => {
  test.use({ locale: "no" });

  test("gets Norwegian, unless the link says otherwise", async ({ visitor }) => {
    await visitor.visit();
    await expect(visitor.status()).toHaveText("Din tur.");
    await visitor.visit({ lang: "en" });
    await expect(visitor.status()).toHaveText("Your move.");
  });
});

test.describe("after the first visit", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(async ({ visitor, page }) => {
    await visitor.visit({ moves: "f5d6" });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  });

  test("expert plays offline, and the page can be installed", async ({
    visitor,
    page,
    context,
  }) => {
    const devTools = await context.newCDPSession(page);
    const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
    expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
    visitor.site.close();
    await page.reload();
    await page.getByLabel("All levels").selectOption("expert");
    await visitor.play("c3");
    await visitor.hasMoves("f5d6c3..");
  });

  test("a new version replaces the old one, and keeps the game", async ({ visitor, page }) => {
    visitor.site.alter = (path, contents) => {
      if (path === "index.html")
        return contents.toString().replace("<title>Reversi", "<title>Newer");
      return path === "sw.js"
        ? contents.toString().replace(/("index.html",revision:")/, "$1new")
        : contents;
    };
    await page.evaluate(() => navigator.serviceWorker.ready.then((worker) => worker.update()));
    await visitor.press("Update");
    await expect(page).toHaveTitle("Newer");
    await visitor.hasMoves("f5d6");
  });
});
