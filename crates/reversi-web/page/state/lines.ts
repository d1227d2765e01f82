// Games as text, and the rules that read them.

import { loadRules, type Rules, type Snapshot } from "reversi-wasm";

const MOST_REMEMBERED = 2000;
const remembered = new Map<string, Snapshot>();

/** Ready once `prepareRules` is done, which is before anything is drawn. */
export let rules: Rules;

export async function prepareRules(): Promise<void> {
  rules = await loadRules();
}

export function replay(game: string): Snapshot {
  if (remembered.size > MOST_REMEMBERED) remembered.clear();
  const snapshot = remembered.get(game) ?? rules.replay(game);
  remembered.set(game, snapshot);
  return snapshot;
}

export const lengthOf = (game: string): number => replay(game).moves.length;

/** The game after its first `count` moves. Its text is always the start of the whole game's. */
export function cut(game: string, count: number): string {
  const { setUp, moves } = replay(game);
  const squares = moves.slice(0, Math.max(count, 0)).map((move) => move.square);
  return `${setUp} ${squares.join("")}`.trim();
}

export const after = (game: string, square: string): string => rules.play(game, square).game;

export const leadsTo = (game: string, longer: string): boolean =>
  longer.startsWith(game) && replay(game).setUp === replay(longer).setUp;

/** The longest game that both begin with. They have the same start. */
export function sharedPart(one: string, other: string): string {
  let part = one;
  while (!other.startsWith(part) && lengthOf(part) > 0) part = cut(part, lengthOf(part) - 1);
  return part;
}

/** The game up to the move that gave its opening the name. */
export function namedPart(game: string): string {
  let count = 0;
  while (replay(cut(game, count)).opening !== replay(game).opening) count++;
  return cut(game, count);
}

export const SQUARES: string[] = Array.from(
  { length: 64 },
  (_, index) => `${"abcdefgh"[index % 8]}${Math.floor(index / 8) + 1}`,
);
