// The state, kept in step with the browser's storage and the address.

import { effect, signal } from "@preact/signals";
import { addressOf, checked, follow } from "./address";
import { FIRST_STATE, State, withGamesOf } from "./model";
import { messageOf, notify } from "./notice";

const KEY = "reversi";

export const state = signal<State>(FIRST_STATE);

export function change(part: Partial<State>): void {
  state.value = { ...state.peek(), ...part };
}

/** The stored text, as this tab last read or wrote it. */
let lastSeen: string | null = null;

/** What another visit or another tab has stored since then, if anything. */
function readNews(): State | undefined {
  const stored = localStorage.getItem(KEY);
  if (stored === null || stored === lastSeen) return undefined;
  lastSeen = stored;
  try {
    return checked(State, JSON.parse(stored));
  } catch (error) {
    // A later version may have written it, and will want it back.
    localStorage.setItem(`${KEY}-unread`, stored);
    notify({ text: (words) => words.damagedStorage, details: [messageOf(error)] });
    return undefined;
  }
}

function save(now: State): void {
  const other = readNews();
  const merged = other ? withGamesOf(now, other) : now;
  const text = JSON.stringify(merged);
  localStorage.setItem(KEY, text);
  lastSeen = text;
  state.value = merged;
}

function followAddress(): void {
  try {
    state.value = follow(state.peek(), location.hash);
  } catch (error) {
    notify({ text: (words) => words.damagedAddress, details: [messageOf(error)] });
  }
  // Even if nothing has changed, the address has to be written again.
  change({});
}

let hasWarned = false;

/** A browser may forbid storage, or have no room. The address still holds the game then. */
function usingStorage(use: () => void): void {
  try {
    use();
  } catch {
    if (!hasWarned) notify({ text: (words) => words.noStorage });
    hasWarned = true;
  }
}

export function connect(): void {
  usingStorage(() => change(readNews() ?? {}));
  followAddress();
  addEventListener("hashchange", followAddress);
  effect(() => {
    const now = state.value;
    usingStorage(() => save(now));
    try {
      history.replaceState(null, "", addressOf(now));
    } catch {
      // Safari refuses more than ten changes a second. The next one catches up.
    }
  });
}
