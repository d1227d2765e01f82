// The library of games, kept in step with the database and with other tabs.
//
// A change is written under a new key, its revision, and deletes the revision that it was made from.
// That needs no reading, so it is done even if the tab closes at once. And a tab that has missed some
// changes cannot write over them: its game ends up beside the other.

import { batch, signal } from "@preact/signals";
import { checked } from "../state/fields";
import { Game, newId } from "../state/model";
import { messageOf, notify } from "../state/notice";
import { change, state } from "../state/store";
import { askToPersist, type Database, database, warnOfStorage } from "./database";

/** What the database holds, as far as this tab knows. */
let stored = new Map<string, { game: Game; revision: string }>();
let writes = 0;
/** After a failed write this tab has the only copy, which the database must not replace. */
let isAhead = false;
const unreadable = new Set<string>();
const tabs = new BroadcastChannel("reversi");

/** Whether another tab has moved in the game in play. The computer replies there, and not here too. */
export const isPlayedElsewhere = signal(false);

async function write(into: Database, changed: Game[], deleted: string[]): Promise<void> {
  const transaction = into.transaction(["games", "reviews"], "readwrite");
  const games = transaction.objectStore("games");
  const requests: Promise<unknown>[] = [transaction.done];
  for (const id of [...changed.map((game) => game.id), ...deleted]) {
    const old = stored.get(id);
    if (old) requests.push(games.delete(old.revision));
    stored.delete(id);
  }
  for (const game of changed) {
    const revision = newId();
    requests.push(games.put(game, revision));
    stored.set(game.id, { game, revision });
  }
  requests.push(...deleted.map((id) => transaction.objectStore("reviews").delete(id)));
  transaction.commit();
  await Promise.all(requests);
}

/** Writes what has changed, and tells whether all is safe. */
export async function saveGames(games: ReadonlyMap<string, Game>): Promise<boolean> {
  const changed = [...games.values()].filter((game) => stored.get(game.id)?.game !== game);
  const deleted = [...stored.keys()].filter((id) => !games.has(id));
  if (!database) return false;
  if (changed.length + deleted.length === 0) return !isAhead;
  writes++;
  askToPersist();
  try {
    await write(database, changed, deleted);
    tabs.postMessage("games");
  } catch {
    isAhead = true;
    warnOfStorage();
  }
  return !isAhead;
}

/** What cannot be read is left where it is: a later version may have written it. */
function readGame(revision: string, value: unknown): Game[] {
  try {
    return [checked(Game, value)];
  } catch (error) {
    unreadable.add(revision);
    notify({ text: (words) => words.damagedStorage, details: () => [messageOf(error)] });
    return [];
  }
}

/** Takes in what earlier visits and other tabs have stored. */
export async function loadGames(): Promise<void> {
  if (!database || isAhead) return;
  const [writesBefore, known] = [writes, stored];
  const { store } = database.transaction("games");
  const revisions = new Set(await store.getAllKeys());
  const next = new Map([...known].filter(([, { revision }]) => revisions.delete(revision)));
  const news = await Promise.all(
    [...revisions]
      .filter((key) => !unreadable.has(key))
      .map(async (key) => [key, await store.get(key)] as const),
  );
  if (writes !== writesBefore || stored !== known) return loadGames();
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
