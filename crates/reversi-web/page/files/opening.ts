// Games that are pasted, dropped or picked.

import { signal } from "@preact/signals";
import type { GameRecord, Trouble } from "reversi-wasm";
import { engine, reportFailure } from "../engine";
import { studyOf } from "../state/model";
import { type Notice, notice, notify } from "../state/notice";
import { state } from "../state/store";
import { openStudy } from "../state/study";

type Source = File | string;

/** `problem` is shown in the dialog, since that covers the page. */
export type Shown =
  | { kind: "open"; problem?: Notice }
  | { kind: "export" }
  | { kind: "choose"; records: GameRecord[]; problem?: Notice };

export const dialog = signal<Shown | undefined>(undefined);

/** Rises whenever the explorer's games change. */
export const collectionVersion = signal(0);

/** What the visitor should know of reading these sources, if anything. */
function problemOf(troubles: [Source, Trouble][]): Notice | undefined {
  const named = (kind: "errors" | "doubts") =>
    troubles
      .flatMap(([source, trouble]) =>
        trouble[kind].map((text) =>
          typeof source === "string" ? text : `${source.name}: ${text}`,
        ),
      )
      .slice(0, 5);
  const details = [...named("errors"), ...named("doubts")];
  const failures = troubles.reduce((sum, [, trouble]) => sum + trouble.failures, 0);
  if (failures > 0) return { text: (words) => words.unreadable(failures), details };
  const guess = troubles.find(([, trouble]) => trouble.guessedEncoding)?.[1].guessedEncoding;
  if (guess) return { text: (words) => words.guessedEncoding(guess), details };
  return details.length > 0 ? { text: (words) => words.ambiguous, details } : undefined;
}

export function openRecord({ game, ...about }: GameRecord): void {
  dialog.value = undefined;
  openStudy(studyOf(game, { about }), "moves");
}

const READING: Notice = { text: (words) => words.reading };
let latestReading = 0;

/** Nothing changes unless there is a game to open. */
export async function openGames(sources: Source[]): Promise<void> {
  const [reading, from] = [++latestReading, dialog.peek()];
  const earlier = notice.peek()?.action ? notice.peek() : undefined;
  notify(READING);
  try {
    const readings = await Promise.all(sources.map((source) => engine.read(source)));
    if (reading !== latestReading) return;
    notify(earlier);
    if (dialog.peek() !== from) return;
    const records = readings.flatMap((reading) => reading.records);
    const problem = problemOf(
      readings.map(({ trouble }, index) => [sources[index] ?? "", trouble]),
    );
    const [first, second] = records;
    if (second) {
      dialog.value = { kind: "choose", records, problem };
    } else if (first) {
      openRecord(first);
      notify(problem ?? earlier);
    } else {
      const reason = problem ?? { text: (words) => words.noGameFound };
      if (dialog.value?.kind === "open") dialog.value = { kind: "open", problem: reason };
      else notify(reason);
    }
  } catch (error) {
    dialog.value = undefined;
    reportFailure(error, () => openGames(sources));
  }
}

export async function addGames(files: File[]): Promise<void> {
  const troubles: [Source, Trouble][] = [];
  try {
    for (const file of files) troubles.push([file, await engine.addGames(file)]);
    notify(problemOf(troubles));
  } catch (error) {
    reportFailure(error, () => addGames(files.slice(troubles.length)));
  }
  collectionVersion.value++;
}

export async function forgetGames(): Promise<void> {
  await engine.forgetGames();
  collectionVersion.value++;
}

function take(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const isForField =
    (event.target as Element).closest?.("input[type=search], textarea") && files.length === 0;
  if (isForField || (files.length === 0 && !text)) return;
  event.preventDefault();
  const { view, panel } = state.peek();
  const isForExplorer = view === "analysis" && panel === "openings" && !dialog.peek();
  if (files.length === 0) openGames([text ?? ""]);
  else if (isForExplorer) addGames(files);
  else openGames(files);
}

export function listenForGames(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
