// Starts from what is stored and from the address, and then keeps both up to date.

import { effect } from "@preact/signals";
import { savesData } from "../offline";
import { addressOf, follow } from "../state/address";
import { checked } from "../state/fields";
import { resume } from "../state/match";
import { isMatch, latest, Place, playing, type State } from "../state/model";
import { notify, notifyOfDamage } from "../state/notice";
import { change, state } from "../state/store";
import { retrying } from "../state/study";
import { openDatabase, warnOfStorage } from "./database";
import { followOtherTabs, isPlayedElsewhere, loadGames, saveGames } from "./games";
import { migrate } from "./single-state";

const PLACE_KEY = "reversi-place";
const SINGLE_STATE_KEY = "reversi";

/** Takes in what a key holds. What cannot be read is set aside: a later version may want it back. */
function take(key: string, read: (text: string) => State): void {
  const text = localStorage.getItem(key);
  try {
    if (text !== null) state.value = read(text);
  } catch (error) {
    localStorage.setItem(`${key}-unread`, text ?? "");
    localStorage.removeItem(key);
    notifyOfDamage("damagedStorage", error);
  }
}

async function load(): Promise<void> {
  await openDatabase();
  await loadGames();
  take(PLACE_KEY, (text) => ({ ...state.peek(), ...checked(Place, JSON.parse(text)) }));
  take(SINGLE_STATE_KEY, (text) => migrate(state.peek(), text));
  if (await saveGames(state.peek().games)) localStorage.removeItem(SINGLE_STATE_KEY);
}

/** Follows a link, or says why not. A visitor who is led away from their game is shown the way back. */
export function followLink(hash: string): void {
  const [before, own] = [state.peek(), latest(state.peek())];
  try {
    const next = follow(before, hash);
    retrying.value = undefined;
    state.value = next;
  } catch (error) {
    notifyOfDamage("damagedAddress", error);
    return;
  }
  if (state.peek().view !== "play" || !own?.play.at || playing(state.peek()).id === own.id) return;
  const run = () => {
    const game = state.peek().games.get(own.id);
    if (isMatch(game)) resume(game);
  };
  notify({
    text: (words) => words.ownGameKept,
    action: { label: (words) => words.backToOwnGame, run },
  });
}

/** Where this tab was at this point of its history, unless the game has gone. */
function placeInHistory(): Place | undefined {
  try {
    const place = checked(Place, history.state);
    const id = new URLSearchParams(location.hash.slice(1)).get("id");
    return id === null || state.peek().games.has(id) ? place : undefined;
  } catch {
    return undefined;
  }
}

/** Whether the address has moves that its game lacks, as after a write that failed or was cut short. */
function isAddressAhead(): boolean {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [game, moves] = [state.peek().games.get(fields.get("id") ?? ""), fields.get("moves") ?? ""];
  return game !== undefined && !game.lines.some((line) => line.startsWith(moves));
}

/** Back returns to the last view or game, and not to the last move. */
const stopOf = ({ view, playing, studying }: State): string =>
  `${view} ${view === "play" ? playing : view === "analysis" ? studying : ""}`;

/** Browsers ignore or refuse changes to the history that come too fast. */
const RETRY_MILLISECONDS = 1000;

let lastStop: string | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

function writePlace(now: State): void {
  const { games: _, ...place } = now;
  const address = addressOf(now);
  if (address === location.hash && JSON.stringify(place) === JSON.stringify(history.state)) return;
  const isNewStop = lastStop !== undefined && lastStop !== stopOf(now);
  try {
    history[isNewStop ? "pushState" : "replaceState"](place, "", address);
  } catch {
    // It is tried again below.
  }
  clearTimeout(retry);
  if (address !== location.hash)
    retry = setTimeout(() => writePlace(state.peek()), RETRY_MILLISECONDS);
  else if (lastStop !== undefined) lastStop = stopOf(now);
  try {
    localStorage.setItem(PLACE_KEY, JSON.stringify(place));
  } catch {
    warnOfStorage();
  }
}

/** Shows the entry of the history that the tab has come to. What is in `kept` stays as it is. */
function arrive(place: Place | undefined, kept: Partial<Place> = {}): void {
  lastStop = undefined;
  retrying.value = undefined;
  if (place) change({ editor: undefined, ...place, ...kept });
  else followLink(location.hash);
  writePlace(state.peek());
  lastStop = stopOf(state.peek());
}

export async function connect(): Promise<void> {
  change({ showsScores: !savesData });
  await load().catch(warnOfStorage);
  const own = latest(state.peek());
  const hasOnlyAnalysis = !own && state.peek().games.has(state.peek().studying);
  change({ playing: own?.id ?? state.peek().playing, view: hasOnlyAnalysis ? "analysis" : "play" });
  arrive(isAddressAhead() ? undefined : placeInHistory());
  isPlayedElsewhere.value = false;

  addEventListener("popstate", () => {
    const { language, showsScores, editor } = state.peek();
    notify(undefined);
    arrive(placeInHistory(), { language, showsScores, editor });
  });
  effect(() => {
    saveGames(state.value.games);
    writePlace(state.value);
  });
  followOtherTabs();
}
