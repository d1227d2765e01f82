import type { Verdict } from "reversi-wasm";
import { engine, type Task, useTask } from "../engine";
import type { Game } from "../state/model";
import { loadReviews, movesToReview, saveReview, verdictsOf } from "../storage/reviews";

/** So many of a game's mistakes stand out from the rest. */
const WORST = 3;

export interface Reviewing extends Task<void> {
  /** For the moves after the dealt ones, as far as they are ready. */
  verdicts: Verdict[];
  worst: Verdict[];
  isComplete: boolean;
}

/** The stored review of a game. While it `isWanted`, it goes on from where it was left. */
export function useReview(game: Game, isWanted: boolean): Reviewing {
  const loading = useTask(game.id, () => loadReviews([game]));
  const verdicts = verdictsOf(game);
  const isComplete = verdicts.length >= movesToReview(game);
  const [line, isNeeded] = [game.lines[0], isWanted && !isComplete];
  const task = useTask(
    isNeeded && !loading.isRunning ? `${game.id} ${line}` : undefined,
    async (signal) => {
      const onProgress = (found: Verdict[]) => saveReview(game, [...verdicts, ...found]);
      await engine.review(line, { from: game.dealt + verdicts.length, signal, onProgress });
    },
  );
  const mistakes = verdicts.filter((verdict) => verdict.isNotable);
  const worst = mistakes.sort((one, other) => other.loss - one.loss).slice(0, WORST);
  return { verdicts, worst, isComplete, error: task.error, isRunning: isNeeded && !task.error };
}
