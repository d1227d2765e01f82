// The reviews of the library's games. They are large, so each is read when it is first needed.

import { signal } from "@preact/signals";
import type { Verdict } from "reversi-wasm";
import { cut, lengthOf, replay, sharedPart } from "../state/lines";
import type { Game } from "../state/model";
import type { Mistake } from "../state/study";
import { database, type StoredReview, warnOfStorage } from "./database";

const known = signal<ReadonlyMap<string, StoredReview>>(new Map());

const remember = (id: string, review: StoredReview): void => {
  known.value = new Map(known.peek()).set(id, review);
};

export async function loadReviews(games: Game[]): Promise<void> {
  const missing = games.filter(({ id }) => !known.peek().has(id));
  const read = async ({ id }: Game) =>
    [id, (await database?.get("reviews", id)) ?? { game: "", verdicts: [] }] as const;
  const found = await Promise.all(missing.map(read)).catch(warnOfStorage);
  if (found?.length) known.value = new Map([...found, ...known.peek()]);
}

/** Those that are loaded, and that hold for the game as it is now. */
export function verdictsOf({ id, lines: [line], dealt }: Game): Verdict[] {
  const review = known.value.get(id);
  // The empty board that follows a deleted game has its identity, but maybe not its dealt moves.
  if (!review || review.verdicts[0]?.square !== replay(line).moves[dealt]?.square) return [];
  return review.verdicts.slice(0, Math.max(lengthOf(sharedPart(review.game, line)) - dealt, 0));
}

export function saveReview({ id, lines: [game] }: Game, verdicts: Verdict[]): void {
  remember(id, { game, verdicts });
  const save = async () => database?.put("reviews", { game, verdicts }, id);
  save().catch(warnOfStorage);
}

export const movesToReview = ({ lines: [line], dealt }: Game): number =>
  Math.max(lengthOf(line) - dealt, 0);

export function mistakesOf(game: Game): Mistake[] {
  return verdictsOf(game).flatMap((verdict, index) =>
    verdict.isNotable
      ? [{ id: game.id, before: cut(game.lines[0], game.dealt + index), verdict }]
      : [],
  );
}

export const worstFirst = (mistakes: Mistake[]): Mistake[] =>
  mistakes.toSorted((one, other) => other.verdict.loss - one.verdict.loss);
