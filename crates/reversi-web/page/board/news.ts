// Sentences about a game.

import type { Color, Level, Snapshot, Verdict } from "reversi-wasm";
import type { Game } from "../state/model";
import { words } from "../words";
import type { Words } from "../words/en";

export const other = (color: Color): Color => (color === "black" ? "white" : "black");

/** The last move. If it came after a pass, also that pass and the move before it. */
export function lastMoves({ moves, passed }: Snapshot, say: Words): string {
  const first = moves.slice(0, -1).findLastIndex((move) => !move.forcesPass) + 1;
  const told = moves
    .slice(Math.max(first, moves.length - 2))
    .flatMap(({ color, square, forcesPass }) => [
      say.played(say.color[color], square),
      ...(forcesPass ? [say.passed(say.color[other(color)])] : []),
    ]);
  return told.length === 0 && passed ? say.passed(say.color[passed]) : told.join(" ");
}

/** The result for a visitor who had one side, with their own discs first. */
export function ownResult(now: Snapshot, side: Color, say: Words): string {
  if (!now.winner) return say.drawn(now.black);
  return (now.winner === side ? say.youWin : say.youLose)(now[side], now[other(side)]);
}

export const lossText = ({ loss, isExact }: Pick<Verdict, "loss" | "isExact">): string =>
  scoreText(loss, isExact).replace("+", "");

export function levelName(level: Level, say: Words): string {
  return level in say.level ? say.level[level as keyof Words["level"]] : say.rung(level);
}

/** Who had each side, as far as that is known. */
export function namesOf({ play, about }: Game, say: Words): Partial<Record<Color, string>> {
  if (!play || play.side === "both") return about;
  return { [play.side]: say.you, [other(play.side)]: levelName(play.level, say) };
}

/** The result with the discs as they stand, or else whose turn it is. */
export function standing(now: Snapshot, say: Words): string {
  if (!now.isOver) return say.toMove(say.color[now.turn]);
  if (!now.winner) return say.drawn(now.black);
  return say.wins(say.color[now.winner], now[now.winner], now[other(now.winner)]);
}

/** `+4` when exact, and `+3.8` for an estimate. */
export function scoreText(score: number, isExact: boolean): string {
  const digits = Math.abs(score).toFixed(isExact ? 0 : 1);
  return (
    (Number(digits) === 0 ? "" : score > 0 ? "+" : "−") +
    digits.replace(".", words.value.decimalSign)
  );
}
