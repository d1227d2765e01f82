import { readdirSync, readFileSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "./fixtures";

test("under 120 KB are fetched up to the computer's first reply", async ({ visitor }) => {
  await visitor.visit();
  await visitor.play("f5");
  await visitor.hasMoves("f5..");
  const sizes = [...visitor.site.served.values()].map((contents) => gzipSync(contents).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(120_000);
});

test("a failed download is told and can be retried, and hard plays meanwhile", async ({
  visitor,
  page,
}) => {
  visitor.expected = /404/;
  visitor.site.alter = (path, contents) => (path.endsWith(".bin") ? undefined : contents);
  await visitor.visit({ moves: "f5", level: "hard" });
  await visitor.hasMoves("f5..");
  await visitor.visit({ moves: "c4", level: "expert" });
  await expect(page.locator(".problem")).toContainText("could not be fetched");
  visitor.site.alter = (_, contents) => contents.subarray(0, 1000);
  await visitor.press("Try again");
  await expect(page.locator(".problem")).toContainText("could not be fetched");
  visitor.site.alter = (_, contents) => contents;
  await visitor.press("Try again");
  await visitor.hasMoves("c4..");
});

test("no file needs a server that knows more than the common types, or is gzip inside", async () => {
  const folder = resolve(import.meta.dirname, "../dist");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(extname);
  expect(files.filter((name) => !/\.(html|js|css|json|svg|png|wasm|bin)$/.test(name))).toEqual([]);
  expect(
    files.filter((name) => readFileSync(join(folder, name)).readUInt16BE() === 0x1f8b),
  ).toEqual([]);
});

test("without a database the game is told to be unsaved, and lives in the address", async ({
  visitor,
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await visitor.visit({ side: "both" });
  await expect(page.getByRole("alert")).toContainText("will not save");
  await visitor.play("f5d6");
  await visitor.hasMoves("f5d6");
  await visitor.reload();
  await expect(page.locator(".disc")).toHaveCount(6);
});

test.describe("after writes have failed", () => {
  test.beforeEach(async ({ visitor, page }) => {
    await visitor.visit({ side: "both" });
    await visitor.play("f5");
    await visitor.saved();
    await page.evaluate(() => {
      IDBTransaction.prototype.commit = function () {
        if (!("hasRoom" in window)) this.abort();
      };
    });
    await visitor.play("d6c3");
    await expect(page.getByRole("alert")).toContainText("will not save");
    await visitor.hasMoves("f5d6c3");
  });

  test("a reload does not roll the game back", async ({ visitor, page }) => {
    await visitor.reload();
    await expect(page.locator(".disc")).toHaveCount(7);
  });

  test("the game is saved, once, when there is room again", async ({ visitor, page }) => {
    await page.evaluate("window.hasRoom = true");
    await visitor.newGame();
    await visitor.play("c4");
    await visitor.comeBack("#view=games");
    await expect(visitor.games()).toHaveText([/1 move/, /3 moves/]);
  });
});

test("the first game asks the browser to keep the storage", async ({ visitor, page }) => {
  await page.addInitScript("navigator.storage.persist = async () => (window.isAsked = true)");
  await visitor.visit({ side: "both" });
  expect(await page.evaluate("window.isAsked")).toBeUndefined();
  await visitor.play("f5");
  await page.waitForFunction("window.isAsked");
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
  await visitor.reload();
  await expect(page.getByRole("alert")).toContainText("could not be read");
  expect(await page.evaluate(() => localStorage.getItem("reversi-unread"))).toBe(
    '{"version":1,"view',
  );
  await visitor.play("f5");
  await visitor.hasMoves("f5..");
});

test("the keyboard alone plays and studies", async ({ visitor, page }) => {
  await visitor.visit({ side: "both" });
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "ArrowLeft", "ArrowDown", "Enter"])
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

test("nothing is cut off on a small screen, or in large text", async ({ visitor, page }) => {
  await visitor.visit({ moves: "f5d6" });
  const screens = [
    [320, 454, 100],
    [640, 480, 100],
    [568, 320, 100],
    [800, 360, 100],
    [360, 740, 200],
    [1280, 800, 200],
  ];
  for (const [width = 0, height = 0, percent] of screens) {
    await page.setViewportSize({ width, height });
    await page.addStyleTag({ content: `html { font-size: ${percent}% }` });
    for (const view of ["play", "analysis", "files"]) {
      await visitor.visit({ moves: "f5d6", view, lang: percent === 100 ? "en" : "nb" });
      await page.evaluate(() => scrollTo(0, 0));
      const parts = { play: [".board"], analysis: [".board", ".graph", ".stepper"] }[view] ?? [];
      await expect(
        page.locator(view === "files" ? ".library" : view === "play" ? ".status" : ".graph"),
      ).toBeVisible();
      for (const part of percent === 100 ? parts : [])
        await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
      const cutOff = await page.evaluate(() =>
        [...document.querySelectorAll("body *:not(.board *, .unseen, .line, svg *)")]
          .filter(
            (element) =>
              element.getBoundingClientRect().right > innerWidth + 1 ||
              (element.matches("button") && element.scrollWidth > element.clientWidth + 1),
          )
          .map((element) => element.outerHTML.slice(0, 80)),
      );
      expect(cutOff, `${view} at ${width}×${height}, ${percent}%`).toEqual([]);
    }
  }
});

test.describe("a browser that saves data", () => {
  test.use({ serviceWorkers: "allow" });

  test("fetches the weights only when asked", async ({ visitor, page }) => {
    await page.addInitScript(() =>
      Object.defineProperty(navigator, "connection", { value: { saveData: true } }),
    );
    await visitor.visit({ moves: "f5", view: "analysis" });
    await visitor.press("Openings");
    await expect(page.getByRole("row", { name: /^d6/ })).toBeVisible();
    expect([...visitor.site.served.keys()].filter((path) => /\.bin|sw\.js/.test(path))).toEqual([]);
    await visitor.press("Keep for use offline (8 MB)");
    await expect(page.locator("footer")).toHaveText("Ready for use offline");
  });
});

test.describe("a Norwegian browser", () => {
  test.use({ locale: "no" });

  test("gets Norwegian, unless the link says otherwise", async ({ visitor }) => {
    await visitor.visit();
    await expect(visitor.status()).toHaveText("Din tur.");
    await visitor.visit({ lang: "en" });
    await expect(visitor.status()).toHaveText("Your move.");
  });

  test("is told the cause of a bad paste or link in Norwegian", async ({ visitor, page }) => {
    await visitor.visit();
    const pastes = {
      "f5 f5": "ulovlig trekk 2 (f5): f5 er opptatt",
      "(;GM[2]SZ[10];B[fe])": 'brettstørrelsen er "10"; bare 8 × 8 støttes',
      "(;GM[$& {0} is occupied])": 'spillet er av typen "$& {0} is occupied", ikke Reversi',
      "(;GM[2];B[fe]": "slutten av partiet mangler",
      "#moves=f5a1": "moves: trekk 2 er ulovlig: a1 snur ingen brikker",
      "#moves=&level=12": "level: ukjent nivå",
      "#moves=&lang=sv": 'lang: ventet ("en" | "nb"), men fant "sv"',
    };
    for (const [text, cause] of Object.entries(pastes)) {
      await visitor.paste(text);
      await expect(page.locator(".detail")).toContainText(cause);
    }
  });
});

test.describe("after the first visit", () => {
  test.use({ serviceWorkers: "allow" });
  test.beforeEach(async ({ visitor, page }) => {
    await visitor.visit({ moves: "f5d6" });
    await expect(page.locator("footer")).toHaveText("Ready for use offline");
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
    await visitor.reload();
    await visitor.newGame("Expert");
    await visitor.play("f5");
    await visitor.hasMoves("f5..");
  });

  test("a new version replaces the old one, keeps the game, and leaves other tabs alone", async ({
    visitor,
    page,
  }) => {
    const other = await visitor.otherTab();
    await expect(other.page.locator("footer")).toHaveText("Ready for use offline");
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
    await other.play("c3");
    await other.hasMoves("f5d6c3..");
    await expect(other.page).toHaveTitle("Reversi");
    await other.press("Update");
    await expect(other.page).toHaveTitle("Newer");
  });
});
