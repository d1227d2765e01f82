// The library's games as records to write.

import type { GameRecord } from "reversi-wasm";
import { levelName, other } from "../board/news";
import type { Game } from "../state/model";
import { en } from "../words/en";

/** As in 2026-12-31, where the visitor is. */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function recordOf({ lines: [game, ...variations], about, play, created }: Game): GameRecord {
  const computer = play &&
    play.side !== "both" && { [other(play.side)]: `Reversi (${levelName(play.level, en)})` };
  return { ...(play && { date: dayOf(created) }), ...computer, ...about, game, variations };
}
