// Sentences about a game.

import type { Color, Snapshot } from "reversi-wasm";
import { words } from "../words";
import type { Words } from "../words/en";

const other = (color: Color): Color => (color === "black" ? "white" : "black");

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
