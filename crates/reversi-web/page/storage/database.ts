// The browser's database. A change to its stores, or to what they hold, needs a migration.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Verdict } from "reversi-wasm";
import { notify } from "../state/notice";

export interface StoredReview {
  /** The moves that it was made for. The game may have changed since. */
  game: string;
  /** For the moves after the dealt ones, as far as they are ready. */
  verdicts: Verdict[];
}

export interface StoredFile {
  id: number;
  name: string;
  size: number;
  /** None in WTHOR's files of names. */
  games: number;
}

interface Stores extends DBSchema {
  /** By revision. They are checked as they are read. */
  games: { key: string; value: unknown };
  /** By the game's identity. */
  reviews: { key: string; value: StoredReview };
  files: { key: number; value: StoredFile };
  /** By the file's identity. Safari's private windows cannot store a Blob. */
  contents: { key: number; value: ArrayBuffer };
}

export type Database = IDBPDatabase<Stores>;

/** Missing if the browser forbids it. */
export let database: Database | undefined;

let hasWarned = false;

/** A browser may forbid storage, or have no room. The address still holds the game then. */
export function warnOfStorage(): undefined {
  if (!hasWarned) notify({ text: (words) => words.noStorage });
  hasWarned = true;
}

export async function openDatabase(): Promise<void> {
  try {
    database = await openDB<Stores>("reversi", 1, {
      upgrade(created) {
        for (const name of ["games", "reviews", "contents"] as const)
          created.createObjectStore(name);
        created.createObjectStore("files", { keyPath: "id" });
      },
      // A later version in another tab has to be let in.
      blocking: () => database?.close(),
    });
  } catch {
    warnOfStorage();
  }
}

let hasAsked = false;

/** Asks the browser not to clear the database. Firefox asks the visitor, so this waits for their first act. */
export function askToPersist(): void {
  if (hasAsked || navigator.userActivation?.hasBeenActive === false) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch(() => {});
}
