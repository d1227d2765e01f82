import { resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { type Site, serve } from "../scripts/browser";

export const BLACK_MUST_PASS = "d3c3b3b2f5a3a1c1";
/** Black plays f4 next, and has all 13 discs. */
export const BEFORE_WIPE_OUT = "d3c3b3d2e1d6d7e3";
/** Fifteen squares are empty, and Black wins by 32. */
export const ENDING = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

/** What release 1.1 kept in `localStorage`. Every later one must read it whole. */
export const RELEASE_1_1 = `{"version":1,"view":"analysis","language":"nb","panel":"review","showsScores":false,
"match":{"game":"f5d6c3","line":"f5d6c3d3","dealt":1,"level":"7","side":"white"},
"study":{"game":"c4e3","lines":["c4c3d3","c4e3f6"],"dealt":0,"origin":"opened","about":{"black":"Åse","result":"B+4"}},
"recent":[{"game":"d3","lines":["d3c3"],"dealt":0,"origin":"opened","about":{}}]}`;

/** Sets `isSaved` once the page's writes so far are done, since a read waits for them. */
export const AWAIT_WRITES = `void (window.isSaved = !window.indexedDB || !document.querySelector("main") || void (
  indexedDB.open("reversi").onsuccess = ({ target: { result } }) =>
    result.transaction(["games", "reviews", "files"]).objectStore("games").count().onsuccess = () => window.isSaved = true))`;

/** The page as a visitor uses it. */
export class Visitor {
  /** Console errors that a test provokes. Any other fails it. */
  expected: RegExp | undefined;

  constructor(
    readonly page: Page,
    readonly site: Site,
  ) {}

  async visit(fields: Record<string, string> | string = "") {
    const hash = typeof fields === "string" ? fields : new URLSearchParams(fields);
    await this.page.goto(`${this.site.url}#${hash}`);
    await expect(this.page.locator("main")).toBeVisible();
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  square = (name: string) => this.button(new RegExp(`^${name}, `));
  legal = () => this.page.locator(".board [aria-label*='legal move']");
  status = () => this.page.getByRole("status").first();
  field = (name: string) => new URLSearchParams(new URL(this.page.url()).hash.slice(1)).get(name);

  async press(name: string | RegExp) {
    await this.button(name).click();
  }

  async play(moves: string) {
    for (const move of moves.match(/../g) ?? [])
      await this.press(new RegExp(`^${move}, empty, legal move`));
  }

  async newGame(...choices: string[]) {
    await this.press("New game");
    for (const choice of choices) await this.press(choice);
    await this.press("Start");
  }

  games = () => this.page.locator(".games > li > :first-child");

  /** A test leaves the page sooner after its last move than a person can. */
  async saved() {
    await this.page.evaluate(AWAIT_WRITES);
    await this.page.waitForFunction("window.isSaved", undefined, { polling: 20 });
  }

  async reload() {
    await this.saved();
    await this.page.reload();
    await expect(this.page.locator("main")).toBeVisible();
  }

  hash = () => this.page.evaluate(() => location.hash);

  /** Comes back as from a bookmark, with no history. */
  async comeBack(hash = "") {
    await this.saved();
    await this.page.goto("about:blank");
    await this.page.goto(this.site.url + hash);
    await expect(this.page.locator("main")).toBeVisible();
  }

  async otherTab(hash = "") {
    await this.saved();
    const other = new Visitor(await this.page.context().newPage(), this.site);
    await other.comeBack(hash);
    return other;
  }

  /** The text of the export dialog, which is open. */
  async exported(format: string, mustHave: RegExp) {
    await this.page.getByLabel("Format").selectOption(format);
    await expect(this.page.getByRole("textbox")).toHaveValue(mustHave);
    return this.page.getByRole("textbox").inputValue();
  }

  async hasMoves(moves: string | RegExp) {
    await expect
      .poll(() => this.field("moves"))
      .toMatch(typeof moves === "string" ? new RegExp(`^${moves}$`) : moves);
  }

  async paste(text: string) {
    await this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  }

  async drop(files: Record<string, Buffer | string>) {
    const drop = (files: [string, number[]][]) => {
      const dataTransfer = new DataTransfer();
      for (const [name, bytes] of files)
        dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    const entries = Object.entries(files);
    await this.page.evaluate(
      drop,
      entries.map(([name, contents]): [string, number[]] => [name, [...Buffer.from(contents)]]),
    );
  }

  /** It has no axe violation, and does not scroll sideways. */
  async looksRight() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() =>
      (window as unknown as { axe: typeof axe }).axe.run(),
    );
    expect(
      violations.map(({ id, nodes }) => [id, nodes[0]?.html, nodes[0]?.failureSummary]),
    ).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize()?.width ?? 0);
  }
}

export const test = base.extend<{ folder: string; visitor: Visitor }>({
  folder: ["dist", { option: true }],
  serviceWorkers: "block",
  visitor: async ({ page, folder }, use) => {
    const visitor = new Visitor(page, await serve(resolve(import.meta.dirname, "..", folder)));
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    await use(visitor);
    visitor.site.close();
    expect(errors.filter((error) => !visitor.expected?.test(error))).toEqual([]);
  },
});

export { expect };
