// What a visitor can do to the game in play.

import type { Color } from "reversi-wasm";
import { after, cut, leadsTo, lengthOf, replay } from "./lines";
import { type Match, matchOf, type Play, playing } from "./model";
import { keep, state } from "./store";

export const isPerson = ({ side }: Play, color: Color): boolean =>
  side === "both" || side === color;

/** Starts a game after some dealt moves. Its settings are offered for the next one too. */
export function startMatch(start: string, { level, side }: Pick<Play, "level" | "side">): void {
  const match = matchOf(start, { level, side, at: Date.now() }, { dealt: lengthOf(start) });
  keep(match, { view: "play", playing: match.id, level, side });
}

/** Puts a game in play, at a point of its line. */
export function resume(match: Match, game: string = match.play.game): void {
  keep(
    { ...match, play: { ...match.play, game, at: Date.now() } },
    { view: "play", playing: match.id },
  );
}

export function playMove(square: string): void {
  const match = playing(state.peek());
  const [line, ...variations] = match.lines;
  const game = after(match.play.game, square);
  // The computer's reply to a friend's link does not make that the visitor's latest game.
  const isOwn = isPerson(match.play, replay(match.play.game).turn) || match.play.game === "";
  const play = { ...match.play, game, at: isOwn ? Date.now() : match.play.at };
  if (leadsTo(game, line)) {
    keep({ ...match, play });
  } else if (replay(line).isOver) {
    // A finished game that is taken back and played differently stays as it ended.
    const other = matchOf(game, { ...play, at: Date.now() }, { dealt: match.dealt });
    keep({ ...match, play: { ...match.play, game: line } });
    keep(other, { playing: other.id });
  } else {
    keep({ ...match, play, lines: [game, ...variations], shown: game });
  }
}

/** The game before the person's last move, if there is one to take back. */
export function undone({ play, dealt }: Match): string | undefined {
  const index = replay(play.game).moves.findLastIndex((move) => isPerson(play, move.color));
  return index >= dealt ? cut(play.game, index) : undefined;
}

/** The game at the person's next choice, if there is a move to play again. */
export function redone({ play, lines: [line] }: Match): string | undefined {
  if (play.game === line) return undefined;
  const [played, { moves }] = [lengthOf(play.game), replay(line)];
  const next = moves.findIndex((move, index) => index > played && isPerson(play, move.color));
  return next < 0 ? line : cut(line, next);
}
