// The worker's door: it starts and cancels tasks, and sends back what they find.

import { DownloadError } from "../download.js";
import type { Input, Name } from "../messages.js";
import { listen, send } from "./port.js";
import { tasks } from "./tasks.js";

const running = new Map<number, AbortController>();

async function start<N extends Name>(id: number, name: N, input: Input<N>): Promise<void> {
  const controller = new AbortController();
  running.set(id, controller);
  try {
    const report = (output: unknown) => send({ kind: "progress", id, output });
    send({ kind: "result", id, output: await tasks[name](input, controller.signal, report) });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    send({ kind: "error", id, message, isDownload: error instanceof DownloadError });
  } finally {
    running.delete(id);
  }
}

listen((request) => {
  if (request.kind === "start") start(request.id, request.name, request.input);
  else running.get(request.id)?.abort();
});
