// Migrates what release 1.1 stored: one game in play, one analysis and twenty leftovers, as one text.

import * as v from "valibot";
import {
  About,
  Count,
  checked,
  GameText,
  Language,
  LevelName,
  Lines,
  Panel,
  Side,
} from "../state/fields";
import { leadsTo } from "../state/lines";
import { Game, gameOf, isMatch, matchOf, type State, twinOf, withGame } from "../state/model";

const Study = v.object({
  game: GameText,
  lines: Lines,
  dealt: Count,
  origin: v.picklist(["scratch", "match", "opened"]),
  about: About,
});

const SingleState = v.object({
  version: v.literal(1),
  language: v.optional(Language),
  panel: Panel,
  showsScores: v.boolean(),
  match: v.object({ game: GameText, line: GameText, dealt: Count, level: LevelName, side: Side }),
  study: Study,
  recent: v.array(Study),
});

/** The state with all that the text holds. Throws an error that names the fault. */
export function migrate(before: State, text: string): State {
  const { match, study, recent, language, panel, showsScores } = checked(
    SingleState,
    JSON.parse(text),
  );
  const { level, side, dealt } = match;
  let state: State = { ...before, language, panel, showsScores, level, side };
  const add = (game: Game): string => {
    // An old tab may store the same games again.
    const twin = twinOf(state, game);
    if (twin && (!game.play || (isMatch(twin) && twin.play.level === level))) return twin.id;
    state = withGame(state, checked(Game, game));
    return game.id;
  };
  // They had no dates, but they had an order.
  const now = Date.now();
  const convert = (
    { game, lines, dealt, origin, about }: v.InferOutput<typeof Study>,
    age: number,
  ) =>
    gameOf(lines[0], {
      lines,
      dealt,
      about,
      shown: game,
      isScratch: origin === "scratch",
      changed: now - age,
    });

  const isOfMatch =
    study.origin === "match" && study.dealt === dealt && leadsTo(study.lines[0], match.line);
  const lines: Game["lines"] = [match.line, ...(isOfMatch ? study.lines.slice(1) : [])];
  const playing = add(matchOf(match.game, { level, side, at: now }, { dealt, lines }));
  const studying = isOfMatch ? playing : add(convert(study, 1));
  for (const [index, game] of recent.entries()) add(convert(game, index + 2));
  return { ...state, playing, studying, shown: study.game };
}
