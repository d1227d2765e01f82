import { signal } from "@preact/signals";
import type { Verdict } from "reversi-wasm";
import { engine, useTask } from "../engine";
import { cut, lengthOf } from "../state/games";
import type { Study } from "../state/model";

/** By the game up to each move, so that a review goes on where it was left, or where a game has grown. */
const known = signal<ReadonlyMap<string, Verdict>>(new Map());

export interface Reviewing {
  /** For the moves after the dealt ones, as far as they are ready. */
  verdicts: Verdict[];
  isRunning: boolean;
  hasFailed?: boolean;
}

export function useReview({ lines: [game], dealt }: Study, isWanted: boolean): Reviewing {
  const verdicts: Verdict[] = [];
  for (let number = dealt + 1; number <= lengthOf(game); number++) {
    const verdict = known.value.get(cut(game, number));
    if (!verdict) break;
    verdicts.push(verdict);
  }
  const from = dealt + verdicts.length;
  const keep = (found: Verdict[]) => {
    const added = found.map((verdict, index) => [cut(game, from + index + 1), verdict] as const);
    known.value = new Map([...known.peek(), ...added]);
  };
  const { isRunning, hasFailed } = useTask(
    isWanted && from < lengthOf(game) ? `${dealt} ${game}` : undefined,
    (signal) => engine.review(game, { from, signal, onProgress: keep }),
  );
  return { verdicts, isRunning, hasFailed };
}
