// The visitor's files of games: kept in the database, and given to the engine when they are needed.

import { signal } from "@preact/signals";
import type { Filter, Trouble } from "reversi-wasm";
import { engine } from "../engine";
import { askToPersist, database, type StoredFile, warnOfStorage } from "./database";

export const files = signal<StoredFile[]>([]);
/** Which of their games the list and the explorer show. */
export const filter = signal<Filter>({});
/** The file that is being read, and how many of how many are done. */
export const progress = signal<{ name: string; done: number; all: number } | undefined>(undefined);
/** Rises whenever the files change. */
export const filesVersion = signal(0);

/** Those that the database would not take last for this visit. */
const unsaved = new Map<number, { file: StoredFile; bytes: ArrayBuffer }>();
/** The files that the engine has, and the files of names that it read them with. */
const given = new Set<number>();
let givenNames = "";
let queue: Promise<unknown> = Promise.resolve();

const namesKind = ({ name }: { name: string }) => /\.(jou|trn)$/i.exec(name)?.[1]?.toLowerCase();
export const holdsNames = ({ games }: StoredFile): boolean => games === 0;
const keptNames = (kind: string | undefined): StoredFile[] =>
  files.peek().filter((file) => holdsNames(file) && namesKind(file) === kind);

/** Other programs use those extensions too. WTHOR's header counts no games in a file of names. */
const hasNamesHeader = (bytes: ArrayBuffer): boolean =>
  bytes.byteLength > 16 && new DataView(bytes).getUint32(4) === 0;

async function bytesOf({ id }: StoredFile): Promise<ArrayBuffer> {
  return unsaved.get(id)?.bytes ?? (await database?.get("contents", id)) ?? new ArrayBuffer(0);
}

/** Each task begins with the files as they are stored, since another tab may have changed them. */
function inTurn<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(list).then(task);
  queue = result
    .catch(() => {})
    .then(() => {
      progress.value = undefined;
    });
  return result;
}

async function list(): Promise<void> {
  const kept = (await database?.getAll("files").catch(warnOfStorage)) ?? [];
  const all = [...kept, ...[...unsaved.values()].map(({ file }) => file)];
  files.value = all.sort((one, other) => one.name.localeCompare(other.name));
}

async function give(file: number, bytes: ArrayBuffer): Promise<Trouble> {
  const names = async (kind: string) => {
    const found = keptNames(kind).at(-1);
    return found && new Blob([await bytesOf(found)]);
  };
  const [players, tournaments] = await Promise.all([names("jou"), names("trn")]);
  const trouble = await engine.addGames(new Blob([bytes]), { file, players, tournaments });
  given.add(file);
  return trouble;
}

async function takeBack(file: number): Promise<void> {
  given.delete(file);
  await engine.forgetGames(file);
}

/** Takes from the engine the files that are gone, and all if the names have changed. */
async function takeBackStale(): Promise<void> {
  const names = files
    .peek()
    .filter(holdsNames)
    .map(({ id }) => id)
    .join();
  for (const id of given)
    if (names !== givenNames || !files.peek().some((file) => file.id === id)) await takeBack(id);
  givenNames = names;
}

/** Resolves when the engine has the games of all the files. */
export function loadFiles(): Promise<void> {
  return inTurn(async () => {
    await takeBackStale();
    const missing = files.peek().filter((file) => !holdsNames(file) && !given.has(file.id));
    for (const [done, file] of missing.entries()) {
      progress.value = { name: file.name, done, all: missing.length };
      await give(file.id, await bytesOf(file));
    }
  });
}

async function isKept(bytes: ArrayBuffer): Promise<boolean> {
  const own = new Uint8Array(bytes);
  for (const file of files.peek().filter(({ size }) => size === own.length)) {
    if (new Uint8Array(await bytesOf(file)).every((byte, index) => byte === own[index]))
      return true;
  }
  return false;
}

async function save(file: StoredFile, bytes: ArrayBuffer): Promise<void> {
  askToPersist();
  try {
    if (!database) throw new Error("there is no database");
    const transaction = database.transaction(["files", "contents"], "readwrite");
    const [heads, contents] = [
      transaction.objectStore("files"),
      transaction.objectStore("contents"),
    ];
    await Promise.all([heads.put(file), contents.put(bytes, file.id), transaction.done]);
  } catch {
    unsaved.set(file.id, { file, bytes });
    warnOfStorage();
  }
  await list();
}

async function erase({ id }: StoredFile): Promise<void> {
  if (unsaved.delete(id)) return;
  await Promise.all([database?.delete("files", id), database?.delete("contents", id)]);
}

export function removeFile(file: StoredFile): Promise<void> {
  return inTurn(async () => {
    await erase(file);
    filesVersion.value++;
  });
}

export interface Addition {
  name: string;
  /** Only for a file of games that was new. */
  trouble?: Trouble;
  wasKept?: boolean;
}

/** Keeps those of the files that have games or names. With `leavesSingle`, a single game is not kept. */
export function addFiles(sources: File[], leavesSingle: boolean): Promise<Addition[]> {
  const add = async (source: File): Promise<Addition> => {
    const [{ name, size }, bytes] = [source, await source.arrayBuffer()];
    if (await isKept(bytes)) return { name, wasKept: true };
    const id = Math.floor(Math.random() * 2 ** 32);
    if (namesKind(source) && hasNamesHeader(bytes)) {
      // WTHOR has one file of each kind for all years.
      const earlier = keptNames(namesKind(source));
      await save({ id, name, size, games: 0 }, bytes);
      if (!unsaved.has(id)) await Promise.all(earlier.map(erase)).then(list);
      return { name };
    }
    await takeBackStale();
    const trouble = await give(id, bytes);
    if (trouble.games > (leavesSingle ? 1 : 0))
      await save({ id, name, size, games: trouble.games }, bytes);
    else await takeBack(id);
    return { name, trouble };
  };
  return inTurn(async () => {
    const additions: Addition[] = [];
    const namesFirst = sources.toSorted((one, other) => +!namesKind(one) - +!namesKind(other));
    for (const source of namesFirst) {
      progress.value = { name: source.name, done: additions.length, all: sources.length };
      additions.push(await add(source));
    }
    filesVersion.value++;
    return additions;
  });
}
