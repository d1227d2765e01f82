// All that the page remembers. This is version 1 of the stored form: a change needs a migration.

import type { Level } from "reversi-wasm";
import * as v from "valibot";
import { leadsTo, lengthOf, replay, rules } from "./games";

export const VERSION = 1;
export const ARTICLES = ["rules", "advice", "history", "questions"] as const;
const MOST_RECENT = 20;

/** A legal game, as its text is always written. */
export const GameText = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return replay(dataset.value).game;
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);
export const LevelName = v.custom<Level>(
  (name) => rules.levels.includes(name as Level),
  "unknown level",
);
export const Side = v.picklist(["black", "white", "both"]);
export const View = v.picklist(["play", "analysis", ...ARTICLES]);
export const Language = v.picklist(["en", "nb"]);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(64));

const Match = v.pipe(
  v.object({
    game: GameText,
    /** The game with the moves that redo will play. */
    line: GameText,
    /** The moves of a chosen opening, which are nobody's to take back or to answer for. */
    dealt: Count,
    level: LevelName,
    side: Side,
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues || !dataset.typed || leadsTo(dataset.value.game, dataset.value.line)) return;
    addIssue({ message: "the moves do not belong together" });
  }),
);

const text = v.optional(v.string());

const Study = v.pipe(
  v.object({
    /** The moves up to the position on the board. */
    game: GameText,
    /** The game itself, and then each variation from the start. */
    lines: v.tupleWithRest([GameText], GameText),
    dealt: Count,
    /** Only on a scratch board do further moves join the game itself. */
    origin: v.picklist(["scratch", "match", "opened"]),
    about: v.object({
      black: text,
      white: text,
      event: text,
      date: text,
      result: text,
      details: text,
    }),
  }),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues || !dataset.typed) return;
    const { game, lines } = dataset.value;
    const shareStart = lines.every((line) => replay(line).setUp === replay(game).setUp);
    if (shareStart && lines.some((line) => leadsTo(game, line))) return;
    addIssue({ message: "the moves do not belong together" });
  }),
);

export const State = v.object({
  version: v.literal(VERSION),
  view: View,
  /** Only if the visitor has chosen one. */
  language: v.optional(Language),
  panel: v.picklist(["moves", "review", "openings"]),
  showsScores: v.boolean(),
  match: Match,
  study: Study,
  /** Games that others have replaced, the latest first. */
  recent: v.array(Study),
});

export type State = v.InferOutput<typeof State>;
export type Match = State["match"];
export type Study = State["study"];

export function studyOf(game: string, rest: Partial<Study> = {}): Study {
  const origin = lengthOf(rest.lines?.[0] ?? game) === 0 ? "scratch" : "opened";
  return { game, lines: [game], dealt: 0, origin, about: {}, ...rest };
}

export const FIRST_STATE: State = {
  version: VERSION,
  view: "play",
  panel: "moves",
  showsScores: true,
  match: { game: "", line: "", dealt: 0, level: "medium", side: "black" },
  study: { game: "", lines: [""], dealt: 0, origin: "scratch", about: {} },
  recent: [],
};

/** Whether nothing is lost by keeping `one` alone. */
function holds(one: Study, other: Study): boolean {
  const about = JSON.stringify(other.about);
  const hasMoves = other.lines.every((line) => one.lines.some((longer) => leadsTo(line, longer)));
  return hasMoves && (about === "{}" || about === JSON.stringify(one.about));
}

function keeping(recent: Study[], study: Study): Study[] {
  if ([FIRST_STATE.study, ...recent].some((kept) => holds(kept, study))) return recent;
  return [study, ...recent.filter((kept) => !holds(study, kept))].slice(0, MOST_RECENT);
}

const recordOf = ({ line, dealt }: Match): Study => studyOf(line, { dealt });

/** The state with the games of another tab among its recent ones. */
export function withGamesOf(state: State, other: State): State {
  const isNew = (study: Study) =>
    ![recordOf(state.match), state.study].some((own) => holds(own, study));
  const games = [recordOf(other.match), other.study, ...other.recent].filter(isNew);
  return { ...state, recent: games.reduceRight(keeping, state.recent) };
}

/** The state with another game to play. The last one joins the recent games. */
export function withMatch(state: State, game: string, rest: Partial<Match> = {}): State {
  return {
    ...state,
    match: { ...state.match, game, line: game, dealt: 0, ...rest },
    recent: keeping(state.recent, recordOf(state.match)),
  };
}

/** The state with another game to study. The last one joins the recent games. */
export function withStudy(state: State, study: Study): State {
  return { ...state, study, recent: keeping(state.recent, state.study) };
}

/** The line that the position on the analysis board belongs to: the game itself, if it can. */
export function currentLine({ game, lines }: Study): string {
  return lines.find((line) => leadsTo(game, line)) ?? game;
}
