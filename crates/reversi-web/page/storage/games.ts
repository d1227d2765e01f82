// The library of games, kept in step with the database and with other tabs.
//
// A change is written under a new key, its revision, and deletes the revision that it was made from.
// That needs no reading, so it is done even if the tab closes at once. And a tab that has missed some
// changes cannot write over them: its game ends up beside the other.

import { batch, signal } from "@preact/signals";
import { checked } from "../state/fields";
import { Game, newId, type State } from "../state/model";
import { notifyOfDamage } from "../state/notice";
import { change, state } from "../state/store";
import { askToPersist, type Database, database, warnOfStorage } from "./database";

/** What the database holds, as far as this tab knows. */
let stored = new Map<string, { game: Game; revision: string }>();
let writes = 0;
/**
 * The games whose last write failed, each with the revisions that the database may still hold. This tab
 * has the only copy, which the database must not replace, and every later write tries them again.
 */
const unsaved = new Map<string, string[]>();
const unreadable = new Set<string>();
const tabs = new BroadcastChannel("reversi");

/** Whether another tab has moved in the game in play. The computer replies there, and not here too. */
export const isPlayedElsewhere = signal(false);

/** Writes the games of these identities, or deletes those that `games` lacks. */
async function write(into: Database, ids: string[], games: State["games"]): Promise<void> {
  const transaction = into.transaction(["games", "reviews"], "readwrite");
  const store = transaction.objectStore("games");
  const requests: Promise<unknown>[] = [transaction.done];
  for (const id of ids) {
    const [game, revision, outdated] = [games.get(id), newId(), revisionsOf(id)];
    requests.push(game ? store.put(game, revision) : transaction.objectStore("reviews").delete(id));
    requests.push(...outdated.map((key) => store.delete(key)));
    if (game) stored.set(id, { game, revision });
    else stored.delete(id);
  }
  transaction.commit();
  await Promise.all(requests);
}

function revisionsOf(id: string): string[] {
  const last = stored.get(id)?.revision;
  return [...(unsaved.get(id) ?? []), ...(last ? [last] : [])];
}

/** Writes what has changed, and tells whether all is safe. */
export async function saveGames(games: State["games"]): Promise<boolean> {
  if (!database) return false;
  const ids = [...new Set([...games.keys(), ...stored.keys(), ...unsaved.keys()])].filter(
    (id) => unsaved.has(id) || stored.get(id)?.game !== games.get(id),
  );
  if (ids.length === 0) return true;
  const outdated = ids.map((id) => [id, revisionsOf(id)] as const);
  writes++;
  askToPersist();
  try {
    await write(database, ids, games);
    // An earlier write may have failed since this one began, and left a revision that it did not know.
    for (const [id, gone] of outdated)
      if (unsaved.get(id)?.every((revision) => gone.includes(revision))) unsaved.delete(id);
    tabs.postMessage("games");
  } catch {
    for (const [id, left] of outdated)
      unsaved.set(id, [...new Set([...(unsaved.get(id) ?? []), ...left])]);
    warnOfStorage();
  }
  return unsaved.size === 0;
}

/** What cannot be read is left where it is: a later version may have written it. */
function readGame(revision: string, value: unknown): Game[] {
  try {
    return [checked(Game, value)];
  } catch (error) {
    unreadable.add(revision);
    notifyOfDamage("damagedStorage", error);
    return [];
  }
}

/** Takes in what earlier visits and other tabs have stored. */
export async function loadGames(): Promise<void> {
  if (!database || unsaved.size > 0) return;
  const [writesBefore, known] = [writes, stored];
  const { store } = database.transaction("games");
  const revisions = new Set(await store.getAllKeys());
  const next = new Map([...known].filter(([, { revision }]) => revisions.delete(revision)));
  const news = await Promise.all(
    [...revisions]
      .filter((key) => !unreadable.has(key))
      .map(async (key) => [key, await store.get(key)] as const),
  );
  if (writes !== writesBefore || stored !== known || unsaved.size > 0) return loadGames();
  if (news.length === 0 && next.size === known.size) return;

  const read = news.flatMap(([revision, value]) =>
    readGame(revision, value).map((game) => ({ game, revision })),
  );
  for (const { game, revision } of read.sort(
    (one, other) => other.game.changed - one.game.changed,
  )) {
    const id = next.has(game.id) ? revision : game.id;
    next.set(id, { game: { ...game, id }, revision });
  }
  stored = next;
  const games = new Map([...next].map(([id, { game }]) => [id, game]));
  const before = state.peek();
  batch(() => {
    if (games.get(before.playing)?.play?.game !== before.games.get(before.playing)?.play?.game)
      isPlayedElsewhere.value = true;
    change({ games });
  });
}

export function followOtherTabs(): void {
  const reload = () => loadGames().catch(warnOfStorage);
  tabs.onmessage = reload;
  // A tab that was asleep has heard nothing.
  document.addEventListener("visibilitychange", reload);
  const takeOver = () => {
    isPlayedElsewhere.value = false;
  };
  for (const event of ["focus", "pointerdown", "keydown"]) addEventListener(event, takeOver);
}
