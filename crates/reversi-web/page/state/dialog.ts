// The dialog that covers the page, if any.

import { signal } from "@preact/signals";
import type { Game } from "./model";
import type { Notice } from "./notice";

export type Shown =
  | { kind: "new"; position?: string }
  | { kind: "open"; problem?: Notice }
  | { kind: "export" }
  | { kind: "exportAll"; games: Game[] }
  | { kind: "delete"; name: string; run: () => void };

export const dialog = signal<Shown | undefined>(undefined);

export function show(shown: Shown | undefined): void {
  dialog.value = shown;
}
