// What a visitor can do on the analysis board.

import { signal } from "@preact/signals";
import type { Verdict } from "reversi-wasm";
import { after, cut, leadsTo, lengthOf, sharedPart } from "./lines";
import {
  currentLine,
  type Game,
  lineThrough,
  type State,
  shownOf,
  studying,
  twinOf,
  withStudy,
} from "./model";
import { change, keep, state } from "./store";

export interface Mistake {
  /** Its game's identity. */
  id: string;
  /** The moves before it. */
  before: string;
  verdict: Verdict;
}

/** The mistakes that are being retried, and which of them is on the board. */
export const retrying = signal<{ mistakes: Mistake[]; index: number } | undefined>(undefined);

export function study(game: Game, panel: State["panel"], shown: string = game.shown): void {
  retrying.value = undefined;
  state.value = { ...withStudy(state.peek(), game, shown), panel };
}

/** Opens a game from outside, or else the library's copy of it. */
export function studyNew(game: Game): void {
  study(twinOf(state.peek(), game) ?? game, "moves", game.shown);
}

export function retry(mistakes: Mistake[], index: number): void {
  const mistake = mistakes[index];
  const game = mistake && state.peek().games.get(mistake.id);
  if (!game) return;
  state.value = { ...withStudy(state.peek(), game, mistake.before), panel: "review" };
  retrying.value = { mistakes, index };
}

/** Shows a position, and keeps the moves that lead to it. */
export function goTo(shown: string): void {
  const game = studying(state.peek());
  if (lineThrough(game, shown) !== undefined) {
    change({ shown });
    return;
  }
  const lines: Game["lines"] = [...game.lines];
  const canGrow = (line: string, index: number) =>
    (index > 0 || game.isScratch) && leadsTo(line, shown);
  const extended = lines.findIndex(canGrow);
  lines[extended < 0 ? lines.length : extended] = shown;
  keep({ ...game, lines, shown }, { shown });
}

export function tryMoves(...squares: string[]): void {
  goTo(squares.reduce(after, shownOf(state.peek())));
}

/** Steps along the current line, as far as it goes. */
export function step(moves: number): void {
  goTo(cut(currentLine(state.peek()), lengthOf(shownOf(state.peek())) + moves));
}

/** The last position before the one on the board left the game itself. */
export const branchingPoint = (now: State): string =>
  sharedPart(shownOf(now), studying(now).lines[0]);

export function deleteVariation(): void {
  const [game, shown] = [studying(state.peek()), shownOf(state.peek())];
  const [main, ...variations] = game.lines;
  const kept = variations.filter((line) => !leadsTo(shown, line));
  keep({ ...game, lines: [main, ...kept] }, { shown: branchingPoint(state.peek()) });
}
