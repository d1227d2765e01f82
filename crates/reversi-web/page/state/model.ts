// The library of games, and where a tab is in it. Both are stored: a change needs a migration.

import * as v from "valibot";
import {
  About,
  BoardText,
  Count,
  GameText,
  Language,
  LevelName,
  Lines,
  Panel,
  Side,
  View,
} from "./fields";
import { leadsTo, lengthOf } from "./lines";

/** In milliseconds since 1970. */
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));

const Play = v.object({
  /** The moves on the board. The rest of the game's line is what redo will play. */
  game: GameText,
  level: LevelName,
  side: Side,
  /** When the visitor last played in it, or 0 if it has only come from a link. */
  at: Time,
});

export const Game = v.pipe(
  v.object({
    version: v.literal(1),
    id: v.string(),
    created: Time,
    changed: Time,
    lines: Lines,
    /** The moves of a chosen opening, which are nobody's to take back or to answer for. */
    dealt: Count,
    /** Only on a scratch board do the moves of the analysis join the game itself. */
    isScratch: v.boolean(),
    about: About,
    /** Where the analysis was left. */
    shown: GameText,
    /** Only for a game that is played on this page. */
    play: v.optional(Play),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues || !dataset.typed) return;
    const { play, lines } = dataset.value;
    if (play && !leadsTo(play.game, lines[0]))
      addIssue({ message: "the moves do not belong together" });
  }),
);

export const Place = v.object({
  version: v.literal(1),
  view: View,
  /** Only if the visitor has chosen one. */
  language: v.optional(Language),
  panel: Panel,
  showsScores: v.boolean(),
  /** For a game that has no move yet. */
  level: LevelName,
  side: Side,
  /** The identities of two games. One that the library lacks stands for an empty game. */
  playing: v.string(),
  studying: v.string(),
  /** The moves up to the position on the analysis board. */
  shown: GameText,
  /** The position in the editor, while that is open. */
  editor: v.optional(BoardText),
});

export type Game = v.InferOutput<typeof Game>;
export type Play = v.InferOutput<typeof Play>;
export type Match = Game & { play: Play };
export type Place = v.InferOutput<typeof Place>;
export type State = Place & { games: ReadonlyMap<string, Game> };

/** `randomUUID` would need HTTPS. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

export const firstState = (): State => ({
  version: 1,
  view: "play",
  panel: "moves",
  showsScores: true,
  level: "medium",
  side: "black",
  playing: newId(),
  studying: newId(),
  shown: "",
  games: new Map(),
});

export function gameOf(line: string, rest: Partial<Game> = {}): Game {
  const [id, now, { black, white, result } = {}] = [newId(), Date.now(), rest.about];
  // What is tried in a position from somebody's game is not what they played.
  const isScratch = lengthOf(line) === 0 && !(black || white || result);
  const empty = { created: now, changed: now, dealt: 0, isScratch, about: {} };
  return { version: 1, id, ...empty, lines: [line], shown: line, ...rest };
}

export function matchOf(game: string, play: Omit<Play, "game">, rest: Partial<Game> = {}): Match {
  return { ...gameOf(game, rest), isScratch: false, play: { ...play, game } };
}

export const isMatch = (game: Game | undefined): game is Match => game?.play !== undefined;

export function playing({ games, playing: id, level, side }: State): Match {
  const game = games.get(id);
  return isMatch(game) ? game : matchOf("", { level, side, at: 0 }, { id });
}

export const studying = ({ games, studying: id }: State): Game =>
  games.get(id) ?? gameOf("", { id });

/** The game that the visitor played in last. */
export function latest({ games }: State): Match | undefined {
  const matches = [...games.values()].filter(isMatch);
  return matches.sort(
    (one, other) => other.play.at - one.play.at || other.created - one.created,
  )[0];
}

/** The line that a position belongs to: the game itself, if it can. */
export const lineThrough = ({ lines }: Game, position: string): string | undefined =>
  lines.find((line) => leadsTo(position, line));

/** The moves on the analysis board. Another tab may have taken away those that this one was at. */
export function shownOf(state: State): string {
  const game = studying(state);
  return lineThrough(game, state.shown) === undefined ? game.lines[0] : state.shown;
}

export const currentLine = (state: State): string =>
  lineThrough(studying(state), shownOf(state)) ?? "";

/** The state with a new or changed game. An empty one is not worth keeping. */
export function withGame(state: State, game: Game): State {
  const [main, ...others] = game.lines;
  const variations = [...new Set(others)].filter(
    (line) =>
      !leadsTo(line, main) && !others.some((other) => other !== line && leadsTo(line, other)),
  );
  if (main === "" && variations.length === 0 && !state.games.has(game.id)) return state;
  const games = new Map(state.games).set(game.id, { ...game, lines: [main, ...variations] });
  return { ...state, games };
}

/** The state with a game on the analysis board. The last one remembers where it was left. */
export function withStudy(state: State, game: Game, shown: string = game.shown): State {
  let next = state.games.get(game.id) === game ? state : withGame(state, game);
  const left = next.games.get(state.studying);
  if (left && left.id !== game.id && left.shown !== shownOf(state))
    next = withGame(next, { ...left, shown: shownOf(state) });
  return { ...next, view: "analysis", studying: game.id, shown, editor: undefined };
}

/** The library's own copy of a game, if it has all its moves and knows no less about it. */
export function twinOf({ games }: State, { lines, about, dealt }: Game): Game | undefined {
  const facts = Object.entries(about).filter(([, value]) => typeof value === "string");
  return [...games.values()].find(
    (own) =>
      own.lines[0] === lines[0] &&
      own.dealt === dealt &&
      lines.every((line) => lineThrough(own, line) !== undefined) &&
      facts.every(([key, value]) => own.about[key as keyof Game["about"]] === value),
  );
}
