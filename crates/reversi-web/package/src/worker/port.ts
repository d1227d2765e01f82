// The worker's line to the engine that started it.

import { threads } from "../host.js";
import type { Reply, Request } from "../messages.js";

const port = threads?.parentPort;

export const send = (reply: Reply): void => (port ? port.postMessage(reply) : postMessage(reply));

export function listen(receive: (request: Request) => void): void {
  if (port) port.on("message", receive);
  else addEventListener("message", ({ data }: MessageEvent<Request>) => receive(data));
}
