import { resolve } from "node:path";
import { expect, test } from "@playwright/test";
import { onPath, serve } from "../scripts/browser";
import { AWAIT_WRITES } from "./fixtures";
import { type Browser, firefox, webKit } from "./other-browsers";

/** Six squares are empty. Its first move is Black's. */
const LATE = "-XXXXXX-XXOOOOXXXOXOOXOXXOOXXOOXXOOXXOOXXOXOOXOO-OOOOOO--OOOOOO- X";

const BROWSERS = {
  Firefox: { path: onPath("firefox-esr") ?? onPath("firefox"), start: firefox },
  WebKit: { path: onPath("WebKitWebDriver"), start: webKit },
};

async function playReloadAndReview(browser: Browser, url: string): Promise<void> {
  const count = (selector: string) =>
    browser.evaluate(`document.querySelectorAll("${selector}").length`);
  const text = () => browser.evaluate("document.body.textContent");
  const [legal, review] = [".board .legal", ".status .main"];

  await browser.goto(`${url}#${new URLSearchParams({ moves: LATE, level: "expert", lang: "en" })}`);
  for (;;) {
    await expect.poll(() => count(`${legal}, ${review}`)).toBeGreaterThan(0);
    if (await count(review)) break;
    const discs = (await count(".disc")) as number;
    await browser.click(legal);
    await expect.poll(() => count(".disc")).toBeGreaterThan(discs);
  }
  const moves = await count("button.move");

  await browser.evaluate(AWAIT_WRITES);
  await expect.poll(() => browser.evaluate("window.isSaved")).toBe(true);

  // Without the address, the game can come only from the database.
  await browser.goto(`${url}?again`);
  await expect.poll(text).toMatch(/(You win|You lose|A draw), \d+–\d+/);
  await browser.click(review);
  await expect.poll(text).toMatch(/discs? lost/);
  await browser.reload();
  await expect.poll(() => count(".graph .lead")).toBe(moves);
}

for (const [name, { path, start }] of Object.entries(BROWSERS)) {
  test(`${name} plays, reloads and reviews a game`, async () => {
    test.skip(!path && !process.env.ALL_BROWSERS, `${name} is not installed`);
    const browser = await start(path ?? name);
    const site = await serve(resolve(import.meta.dirname, "../dist"));
    try {
      await playReloadAndReview(browser, site.url);
    } finally {
      site.close();
      await browser.close();
    }
  });
}
