// The page's one engine, and the hook by which components give it work.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { DownloadError, Engine } from "reversi-wasm";
import { messageOf, notify } from "./state/notice";

export const engine = new Engine();
export const isDownloading = signal(false);

engine.onDownloading = (isUnderWay) => {
  isDownloading.value = isUnderWay;
};

/** Raising it starts every task anew. */
const attempt = signal(0);

export function tryAgain(): void {
  notify(undefined);
  attempt.value++;
}

export function reportFailure(error: unknown, retry: () => void): void {
  notify({
    text: (words) => (error instanceof DownloadError ? words.downloadFailed : words.engineFailed),
    details: [messageOf(error)],
    action: { label: (words) => words.tryAgain, run: retry },
  });
}

export interface Task<T> {
  /** The answer so far. */
  value?: T;
  isRunning: boolean;
  hasFailed?: boolean;
}

/**
 * Runs `work` while there is a `key`, and again whenever that changes. What it finds is only ever
 * shown with the key that it began with, so a late answer cannot land on another position.
 */
export function useTask<T>(
  key: string | undefined,
  work: (signal: AbortSignal, show: (soFar: T) => void) => Promise<T>,
): Task<T> {
  const [found, setFound] = useState<Task<T> & { run?: string }>({ isRunning: false });
  const run = key === undefined ? undefined : `${attempt.value} ${key}`;

  useLayoutEffect(() => {
    if (run === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    const show = (isRunning: boolean) => (value?: T) => {
      if (!signal.aborted) setFound({ run, value, isRunning });
    };
    show(true)();
    work(signal, show(true)).then(show(false), (error) => {
      if (signal.aborted) return;
      setFound({ run, isRunning: false, hasFailed: true });
      reportFailure(error, tryAgain);
    });
    return () => controller.abort();
  }, [run]);

  return run !== undefined && found.run === run ? found : { isRunning: run !== undefined };
}
