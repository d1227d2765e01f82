// What a visitor can do to the game in play.

import type { Color } from "reversi-wasm";
import { after, cut, leadsTo, lengthOf, replay } from "./games";
import { type Match, withMatch } from "./model";
import { change, state } from "./store";

export const isPerson = ({ side }: Match, color: Color): boolean =>
  side === "both" || side === color;

export function changeMatch(part: Partial<Match>): void {
  change({ match: { ...state.peek().match, ...part } });
}

export function startMatch(game: string, rest: Partial<Match> = {}): void {
  state.value = { ...withMatch(state.peek(), game, rest), view: "play" };
}

export function playMove(square: string): void {
  const { match } = state.peek();
  const game = after(match.game, square);
  if (leadsTo(game, match.line)) changeMatch({ game });
  // A finished game that is taken back and played differently is worth keeping.
  else if (replay(match.line).isOver) startMatch(game, { dealt: match.dealt });
  else changeMatch({ game, line: game });
}

/** The game before the person's last move, if there is one to take back. */
export function undone(match: Match): string | undefined {
  const index = replay(match.game).moves.findLastIndex((move) => isPerson(match, move.color));
  return index >= match.dealt ? cut(match.game, index) : undefined;
}

/** The game at the person's next choice, if there is a move to play again. */
export function redone(match: Match): string | undefined {
  if (match.game === match.line) return undefined;
  const [played, { moves }] = [lengthOf(match.game), replay(match.line)];
  const next = moves.findIndex((move, index) => index > played && isPerson(match, move.color));
  return next < 0 ? match.line : cut(match.line, next);
}
