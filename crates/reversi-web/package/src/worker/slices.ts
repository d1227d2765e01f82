// Searching in slices, between which the worker hears its messages. The engine keeps its table and
// its place, so a slice goes on where the last one ended.

import type { Searcher } from "../../generated/engine.js";
import { loadSearcher } from "./parts.js";

const SLICE_MILLISECONDS = 50;

let queue: Promise<unknown> = Promise.resolve();

/** Lets waiting messages in. A timer would do the same, but browsers make timers late. */
function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Throws if a message that is already waiting cancels the task. */
export async function unlessCancelled(signal: AbortSignal): Promise<void> {
  await breathe();
  signal.throwIfAborted();
}

/** Runs `search` once the earlier ones are over, since two would spoil each other's place. */
export function inTurn<T>(
  signal: AbortSignal,
  search: (searcher: Searcher) => Promise<T>,
): Promise<T> {
  const result = queue
    .then(() => unlessCancelled(signal))
    .then(loadSearcher)
    .then(search);
  queue = result.catch(() => {});
  return result;
}

/** Yields the length of each slice until the time is up, and at least one. Throws once cancelled. */
export async function* slices(signal: AbortSignal, seconds = Infinity): AsyncGenerator<number> {
  const end = performance.now() + 1000 * seconds;
  do {
    await unlessCancelled(signal);
    yield Math.min(SLICE_MILLISECONDS, end - performance.now());
  } while (performance.now() < end);
}
