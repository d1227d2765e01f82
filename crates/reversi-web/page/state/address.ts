// The part of the state that stands in the address, after the #.

import * as v from "valibot";
import { lengthOf } from "./games";
import {
  Count,
  currentLine,
  GameText,
  Language,
  LevelName,
  Side,
  type State,
  type Study,
  studyOf,
  VERSION,
  View,
  withMatch,
  withStudy,
} from "./model";

const FIELDS = {
  moves: GameText,
  /** On the analysis board, the moves that follow. */
  next: v.string(),
  dealt: v.pipe(v.string(), v.transform(Number), Count),
  level: v.pipe(
    v.string(),
    v.transform((name) => (name === "10" ? "expert" : name)),
    LevelName,
  ),
  side: Side,
  view: View,
  lang: Language,
  v: v.literal(String(VERSION), "the link is from another version"),
};

const Address = v.partial(v.object(FIELDS));

export function addressOf({ view, match, study, language }: State): string {
  const { game, dealt } = view === "analysis" ? study : match;
  const fields = {
    moves: game,
    next: view === "analysis" ? currentLine(study).slice(game.length).trim() : "",
    dealt: dealt > 0 ? String(dealt) : "",
    level: match.level,
    side: match.side,
    view,
    lang: language ?? "",
    v: String(VERSION),
  };
  const given = Object.entries(fields).filter(([key, value]) => value !== "" || key === "moves");
  return `#${new URLSearchParams(given)}`;
}

/** The state after following a link. Throws an error that names the faulty field. */
export function follow(state: State, hash: string): State {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const keys = Object.keys(fields);
  if (keys.length === 0) return state;
  if (!keys.some((key) => Object.hasOwn(FIELDS, key))) throw new Error("it has no known field");
  const address = checked(Address, fields);

  const { moves, next = "", dealt = 0, level = state.match.level } = address;
  const view = address.view ?? (moves === undefined ? state.view : "play");
  const isNewMatch = view !== "analysis" && moves !== undefined && moves !== state.match.game;
  const side = address.side ?? (isNewMatch ? "black" : state.match.side);
  const language = address.lang ?? state.language;
  // Someone else's analysis must not change who plays the game in progress.
  const keepsPlayers = view === "analysis" && state.match.game !== "";
  const match = keepsPlayers ? state.match : { ...state.match, level, side };
  const set = { ...state, view, language, match };
  if (isNewMatch) return withMatch(set, moves, { dealt: Math.min(dealt, lengthOf(moves)) });
  if (view !== "analysis" || moves === undefined) return set;

  const line = checked(GameText, `${moves} ${next}`);
  const shows = (study: Study) =>
    study.lines.includes(line) && currentLine({ ...study, game: moves }) === line;
  if (shows(state.study)) return { ...set, study: { ...state.study, game: moves } };
  const fresh = studyOf(moves, { lines: [line], dealt: Math.min(dealt, lengthOf(line)) });
  return withStudy(set, { ...(state.recent.find(shows) ?? fresh), game: moves });
}

/** What `schema` makes of `input`. Throws an error that names the place and the cause. */
export function checked<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const read = v.safeParse(schema, input, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  throw new Error([v.getDotPath(issue), issue.message.slice(0, 200)].filter(Boolean).join(": "));
}
