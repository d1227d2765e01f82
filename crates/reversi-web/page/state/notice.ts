// The message at the top of the page.

import { signal } from "@preact/signals";
import type { Words } from "../words/en";

/** Its texts are functions, so that they follow the language. */
export interface Notice {
  text: (words: Words) => string;

  details?: (words: Words) => string[];
  action?: { label: (words: Words) => string; run: () => void };
}

export const notice = signal<Notice | undefined>(undefined);

export function notify(message: Notice | undefined): void {
  notice.value = message;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export function notifyOfDamage(what: "damagedAddress" | "damagedStorage", error: unknown): void {
  notify({ text: (words) => words[what], details: (words) => [words.damage(messageOf(error))] });
}
