import { resolve } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { type Site, serve } from "../scripts/browser";

export const BLACK_MUST_PASS = "d3c3b3b2f5a3a1c1";
/** Fifteen squares are empty, and Black wins by 32. */
export const ENDING = "--OX-OO---OOOO-X-OOOO-OX-OOOOOXXXOOXXOXX-OOOOOOXXOXX-O-XO--XXXXX X";

/** The page as a visitor uses it. */
class Visitor {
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

  async drop(name: string, contents: Buffer) {
    const drop = ({ name, bytes }: { name: string; bytes: number[] }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    await this.page.evaluate(drop, { name, bytes: [...contents] });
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
