// A game in a few words.

import type { Color } from "reversi-wasm";
import { namesOf, ownResult, standing } from "../board/news";
import { dayOf } from "../files/records";
import { replay } from "../state/lines";
import type { Game } from "../state/model";
import type { Words } from "../words/en";

export const pairing = (names: Partial<Record<Color, string>>, say: Words): string =>
  `${names.black ?? say.color.black} – ${names.white ?? say.color.white}`;

export function titleOf(game: Game, say: Words): string {
  const names = namesOf(game, say);
  if (game.play?.side === "both") return say.twoPeople;
  return game.play || names.black || names.white ? pairing(names, say) : say.section.analysis;
}

export function outcomeOf({ lines: [line], play, about }: Game, say: Words): string {
  const end = replay(line);
  if (!end.isOver) return about.result ?? (play ? say.unfinished : "");
  return play && play.side !== "both" ? ownResult(end, play.side, say) : standing(end, say);
}

export function factsOf({ lines, about, created }: Game, say: Words): string {
  const { moves, opening } = replay(lines[0]);
  const variations = lines.length > 1 && say.variationCount(lines.length - 1);
  const facts = [
    about.date ?? dayOf(created),
    about.event,
    say.moveCount(moves.length),
    opening,
    variations,
  ];
  return facts.filter(Boolean).join(" · ");
}

/** Whether a text has each of the words, whatever their case and accents. */
export function hasWords(text: string, search: string): boolean {
  const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  return plain(search)
    .split(/[\s,]+/)
    .every((word) => plain(text).includes(word));
}
