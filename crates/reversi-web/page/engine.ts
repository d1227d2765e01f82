// The page's one engine, and the hook by which components give it work.

import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { DownloadError, Engine } from "reversi-wasm";
import { messageOf } from "./state/notice";
import type { Words } from "./words/en";

export const engine = new Engine();

/** While the weights are fetched: the percentage that has come, or 0 if that is not known. */
export const downloaded = signal<number | undefined>(undefined);

engine.onDownloading = (isUnderWay, share = 0) => {
  downloaded.value = isUnderWay ? Math.floor(100 * share) : undefined;
};

/** Raising it starts every task anew. */
const attempt = signal(0);

export function tryAgain(): void {
  attempt.value++;
}

export const failureText = (error: unknown, words: Words): string =>
  error instanceof DownloadError ? words.downloadFailed : words.engineFailed(messageOf(error));

export interface Task<T> {
  /** The answer so far. */
  value?: T;
  isRunning: boolean;
  error?: unknown;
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
      if (!signal.aborted) setFound({ run, isRunning: false, error });
    });
    return () => controller.abort();
  }, [run]);

  return run !== undefined && found.run === run ? found : { isRunning: run !== undefined };
}
