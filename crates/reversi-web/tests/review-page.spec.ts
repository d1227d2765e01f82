// The page that `reversi review --html` writes. It needs `cargo build --release`.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "./fixtures";

const NAMES = [
  "</script><img src=x onerror=alert(1)>",
  `<!-- &amp; {games} "黒" ${"W".repeat(80)}`,
];
const PROGRAM =
  process.env.REVERSI ?? resolve(import.meta.dirname, "../../../target/release/reversi");

const reversi = (input: string, ...options: string[]) =>
  execFileSync(PROGRAM, options, { input, encoding: "utf8" });

for (const [width, height, colorScheme] of [
  [1280, 800, "light"],
  [320, 640, "dark"],
  [800, 360, "light"],
] as const) {
  test(`the page of a review at ${width}x${height}`, async ({ visitor, page }, info) => {
    const [played, file] = [info.outputPath("played.txt"), info.outputPath("review.html")];
    reversi("", "match", "easy", "random", "--games", "1", "--seed", "1", "--save", played);
    const games = `${reversi("", "convert", played, "--to", "sgf")}(;GM[2]PB[${NAMES[0]}]PW[${NAMES[1]}];B[fe];W[ff])`;
    const [first] = reversi(games, "review", "-", "--depth", "4", "--json", "--html", file).split(
      "\n",
    );
    const { moves, turning_points: turningPoints } = JSON.parse(first ?? "");
    const requests: string[] = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await page.goto(pathToFileURL(file).href);
    await expect(page.locator("#board")).toBeInViewport({ ratio: 1 });

    const shows = async (index: number) => {
      const { move, best, exact } = moves[index];
      await expect(visitor.status()).toContainText(
        new RegExp(`Move ${index + 1}: .* ${move}[^]*${exact ? "exactly" : "by estimate"}`),
      );
      await expect(page.locator("#board circle")).toHaveCount(4 + index);
      const marked = await page
        .locator("#board g")
        .evaluateAll((all) => all.map((it) => it.dataset.square));
      expect(marked).toEqual([...new Set([move, best])]);
    };
    const clickAcross = async (selector: string, across: number) => {
      const box = await page.locator(selector).boundingBox();
      await page.locator(selector).click({ position: { x: (box?.width ?? 0) * across, y: 40 } });
    };
    await expect(page.getByRole("img", { name: "Black: e4, d5. White: d4, e5." })).toBeVisible();
    for (const index of moves.keys()) {
      await shows(index);
      await page.keyboard.press("ArrowRight");
    }
    await expect(visitor.button("Next move")).toBeDisabled();

    for (const [act, index] of [
      [() => visitor.press("Previous move"), moves.length - 1],
      [() => page.keyboard.press("Home"), 0],
      [() => page.keyboard.press("ArrowLeft"), 0],
      [() => visitor.press("Next move"), 1],
      [() => clickAcross("#board", 0.8), 2],
      [() => clickAcross("#board", 0.1), 1],
      [() => clickAcross("#graph", 20.5 / moves.length), 20],
      [() => visitor.press(/^Move 40:/), 39],
      [() => page.locator("#turning-points button").first().click(), turningPoints[0] - 1],
      [() => visitor.press("First move"), 0],
      [
        () => visitor.press("Next mistake"),
        moves.findIndex(({ loss }: { loss: number }) => loss >= 4),
      ],
    ]) {
      await act();
      await shows(index);
    }
    await visitor.looksRight();

    await page.getByLabel("Game", { exact: true }).selectOption({ index: 1 });
    await expect(page.locator("#sides bdi")).toHaveText(NAMES);
    await expect(page.locator("img")).toHaveCount(0);
    await visitor.looksRight();
    expect(requests).toEqual([pathToFileURL(file).href]);
  });
}
