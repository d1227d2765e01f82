// The part of the state that stands in the address, after the #.

import * as v from "valibot";
import { Count, checked, GameText, Language, LevelName, NAMES, Panel, Side, View } from "./fields";
import { lengthOf, replay } from "./lines";
import {
  currentLine,
  gameOf,
  isMatch,
  latest,
  lineThrough,
  matchOf,
  newId,
  playing,
  type State,
  shownOf,
  studying,
  twinOf,
  withGame,
  withStudy,
} from "./model";

const VERSION = "1";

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
  panel: Panel,
  edit: v.literal("1"),
  ...NAMES,
  /** The game's identity, which means something only in the browser that made the link. */
  id: v.string(),
  lang: Language,
  v: v.literal(VERSION, "the link is from another version"),
};

const Address = v.partial(v.object(FIELDS));
type Address = v.InferOutput<typeof Address>;
type Fields = Partial<Record<keyof Address, string | number | false>>;

function playFields(state: State): Fields {
  const { play, dealt, id } = playing(state);
  return {
    moves: play.game,
    dealt,
    level: play.level,
    side: play.side,
    id: state.games.has(id) && id,
  };
}

function studyFields(state: State): Fields {
  if (state.editor) return { moves: state.editor, edit: "1" };
  const [{ lines, dealt, id, about }, moves, line] = [
    studying(state),
    shownOf(state),
    currentLine(state),
  ];
  // The players did not play a variation.
  const { black, white, event, date, result } = line === lines[0] ? about : ({} as typeof about);
  const [next, names] = [line.slice(moves.length).trim(), { black, white, event, date, result }];
  return { moves, next, dealt, panel: state.panel, ...names, id: state.games.has(id) && id };
}

export function addressOf(state: State): string {
  const { view, language } = state;
  const own = view === "play" ? playFields(state) : view === "analysis" ? studyFields(state) : {};
  const fields = Object.entries({ ...own, view, lang: language, v: VERSION });
  const given = fields.filter(([key, value]) => value || key === "moves");
  return `#${new URLSearchParams(given.map(([key, value]) => [key, String(value)]))}`;
}

/** The part from the # on, if the text is a link to a game on any copy of this page. */
export const hashOfLink = (text: string): string | undefined =>
  /^\S*?(#(?:\S*&)?moves=\S*)$/.exec(text.trim())?.[1];

/** The state after following a link, which loses no game. Throws an error that names the faulty field. */
export function follow(before: State, hash: string): State {
  const fields = Object.fromEntries(new URLSearchParams(hash.slice(1)));
  const keys = Object.keys(fields);
  if (keys.length === 0) return before;
  if (!keys.some((key) => Object.hasOwn(FIELDS, key))) throw new Error("it has no known field");
  const address = checked(Address, fields);

  const view =
    address.view ??
    ((address.moves ?? address.level ?? address.side) === undefined ? before.view : "play");
  const state = { ...before, view, language: address.lang ?? before.language };
  if (view === "play") return followPlay(state, address);
  // The sender's game in play is of use only to a visitor who has none.
  const moves = view === "analysis" ? undefined : address.moves;
  const welcomed = latest(state) ? state : followPlay(state, { ...address, moves });
  return view === "analysis" ? followStudy(welcomed, address) : welcomed;
}

function followPlay(
  state: State,
  { moves, dealt = 0, id = "", level, side, v: version }: Address,
): State {
  if (moves === undefined && !level && !side) return state;
  const agreeing = [...state.games.values()]
    .filter(isMatch)
    .filter(
      ({ play }) => (level ?? play.level) === play.level && (side ?? play.side) === play.side,
    );
  const own =
    agreeing.find((game) => game.id === id && lineThrough(game, moves ?? "") !== undefined) ??
    // An empty game that the page itself wrote down is a bookmark of the page.
    (moves ? agreeing.find(({ play }) => play.game === moves) : version && latest(state));
  if (own) return { ...state, playing: own.id };
  if (!moves)
    return { ...state, playing: newId(), level: level ?? state.level, side: side ?? state.side };

  const { setUp, turn } = replay(moves);
  const play = { level: level ?? state.level, side: side ?? (setUp ? turn : "black"), at: 0 };
  const match = matchOf(moves, play, { dealt: Math.min(dealt, lengthOf(moves)) });
  return { ...withGame(state, match), playing: match.id };
}

function followStudy(before: State, address: Address): State {
  const { moves, next = "", dealt = 0, id = "", panel = before.panel } = address;
  const state = { ...before, panel };
  if (moves === undefined) return state;
  if (address.edit) {
    const { setUp, position } = replay(moves);
    return { ...state, editor: moves === setUp ? setUp : position };
  }
  const line = checked(GameText, `${moves} ${next}`);
  const own = state.games.get(id);
  if (own && lineThrough(own, line) !== undefined) return withStudy(state, own, moves);
  const about = checked(v.object(NAMES), address);
  const game = gameOf(line, { about, dealt: Math.min(dealt, lengthOf(line)) });
  const holder = Object.keys(about).length === 0 && line === currentLine(state) && studying(state);
  return withStudy(state, holder || (twinOf(state, game) ?? game), moves);
}
