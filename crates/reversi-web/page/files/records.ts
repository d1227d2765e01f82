// The library's games as records to write.

import type { GameRecord } from "reversi-wasm";
import { levelName, other } from "../board/news";
import { lengthOf } from "../state/lines";
import type { Game } from "../state/model";
import { en } from "../words/en";

/** As in 2026-12-31, where the visitor is. */
export function dayOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function recordOf({ lines: [game, ...variations], about, play, created }: Game): GameRecord {
  const computer = play &&
    play.side !== "both" && { [other(play.side)]: `Reversi (${levelName(play.level, en)})` };
  return { ...(play && { date: dayOf(created) }), ...computer, ...about, game, variations };
}

/** A variation has to replace a move, so those of a bare position follow it as a game without names. */
export function recordsOf(game: Game): [GameRecord, ...GameRecord[]] {
  const [whole, [line, ...variations]] = [recordOf(game), game.lines];
  if (lengthOf(line) > 0 || variations.length === 0) return [whole];
  return [
    { ...whole, variations: [] },
    { game: line, variations },
  ];
}
