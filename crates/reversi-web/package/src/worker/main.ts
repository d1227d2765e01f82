// The worker's door: it starts and cancels tasks, and sends back what they find.

import { DownloadError } from "../download.js";
import type { Input, Name, Reply, Request } from "../messages.js";
import { tasks } from "./tasks.js";

const running = new Map<number, AbortController>();

const send = (reply: Reply): void => postMessage(reply);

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

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  if (data.kind === "start") start(data.id, data.name, data.input);
  else running.get(data.id)?.abort();
});
