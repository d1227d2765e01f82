// Games that are pasted, dropped or picked.

import type { GameRecord } from "reversi-wasm";
import { engine, failureText } from "../engine";
import { hashOfLink } from "../state/address";
import { dialog, show } from "../state/dialog";
import { replay } from "../state/lines";
import { gameOf } from "../state/model";
import { type Notice, notify } from "../state/notice";
import { change, state } from "../state/store";
import { studyNew } from "../state/study";
import { followLink } from "../storage/connect";
import { type Addition, addFiles, filter } from "../storage/files";
import { words } from "../words";

const MOST_DETAILS = 5;

/** What the visitor should know of reading these files, if anything. */
function problemOf(additions: Addition[], hasNames: boolean): Notice | undefined {
  const causes = additions.flatMap(({ name, trouble }) =>
    (trouble?.causes ?? []).map((cause) => ({ place: hasNames ? `${name}: ` : "", cause })),
  );
  const details: Notice["details"] = (words) =>
    causes.slice(0, MOST_DETAILS).map(({ place, cause }) => place + words.cause(cause));
  const failures = additions.reduce((sum, { trouble }) => sum + (trouble?.failures ?? 0), 0);
  if (failures > 0) return { text: (words) => words.unreadable(failures), details };
  const guess = additions.map(({ trouble }) => trouble?.guessedEncoding).find(Boolean);
  if (guess) return { text: (words) => words.guessedEncoding(guess), details };
  if (causes.length > 0) return { text: (words) => words.ambiguous, details };
  const again = additions.filter(({ wasKept }) => wasKept).length;
  return again > 0 ? { text: (words) => words.alreadyKept(again) } : undefined;
}

/** A last move that is mistyped is read as a remark. */
function strayText({ game, comments }: GameRecord): Notice | undefined {
  const text = comments?.find((comment) => comment.game === game)?.text;
  const { isOver, moves } = replay(game);
  if (!text || isOver || moves.length === 0) return undefined;
  return { text: (words) => words.afterLastMove(text.slice(0, 60)) };
}

export function openRecord({ game, variations = [], ...about }: GameRecord): void {
  studyNew(gameOf(game, { about, lines: [game, ...variations] }));
}

function isExploring(): boolean {
  const { view, panel } = state.peek();
  return view === "analysis" && panel === "openings" && !dialog.peek();
}

/** A single game is opened. More are kept as files, and listed. Without any, nothing changes. */
async function open(files: File[], isPasted: boolean): Promise<void> {
  const staysInExplorer = !isPasted && isExploring();
  const isForList = staysInExplorer || state.peek().view === "files";
  const single = files.length === 1 && (isPasted || !isForList) ? files[0] : undefined;
  notify(undefined);
  if (files.length > 1 && !staysInExplorer) {
    show(undefined);
    change({ view: "files" });
  }
  try {
    const additions = await addFiles(files, single !== undefined);
    const problem = problemOf(additions, !isPasted);
    if (additions.every(({ trouble }) => trouble?.games === 0)) {
      const reason = problem ?? { text: (words) => words.noGameFound };
      if (dialog.peek()?.kind === "open") show({ kind: "open", problem: reason });
      else notify(reason);
      return;
    }
    const [record] =
      single && additions[0]?.trouble?.games === 1 ? (await engine.read(single)).records : [];
    show(undefined);
    if (record) {
      openRecord(record);
    } else if (!staysInExplorer) {
      filter.value = {};
      change({ view: "files" });
    }
    const told = problem ?? (record && strayText(record));
    if (told) notify(told);
  } catch (error) {
    show(undefined);
    notify({
      text: (words) => failureText(error, words),
      action: { label: (words) => words.tryAgain, run: () => open(files, isPasted) },
    });
  }
}

export function openFiles(files: File[]): void {
  if (files.length > 0) open(files, false);
}

export function openText(text: string): void {
  const hash = hashOfLink(text);
  if (hash) {
    show(undefined);
    notify(undefined);
    followLink(hash);
  } else {
    open([new File([text], words.peek().pastedGames)], true);
  }
}

function take(event: Event, data: DataTransfer | null): void {
  const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain")];
  const isForField = (event.target as Element).closest?.("input[type=search], textarea");
  if (files.length > 0) openFiles(files);
  else if (text && !isForField) openText(text);
  else return;
  event.preventDefault();
}

export function listenForGames(): void {
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
