// This tab's state. `storage/` keeps it in step with the browser's storage and the address.

import { signal } from "@preact/signals";
import { firstState, type Game, type State, withGame } from "./model";

export const state = signal<State>(firstState());

export function change(part: Partial<State>): void {
  state.value = { ...state.peek(), ...part };
}

/** Keeps a game that has just changed. */
export function keep(game: Game, part: Partial<State> = {}): void {
  state.value = { ...withGame(state.peek(), { ...game, changed: Date.now() }), ...part };
}

export function deleteGame(id: string): void {
  change({ games: new Map([...state.peek().games].filter(([other]) => other !== id)) });
}
