// Starting the worker.

import { threads } from "./host.js";
import type { Reply, Request } from "./messages.js";

/** The worker, as the engine sees it. */
export interface Helper {
  send(request: Request): void;
  /** A program in Node may end while no answer is awaited. */
  setAwaited(isAwaited: boolean): void;
  end(): void;
}

export function startHelper(receive: (reply: Reply) => void, fail: () => void): Helper {
  if (threads) {
    // Spelled so that bundlers do not take it for a second copy of the worker.
    const here = import.meta.url;
    // Some of the program's own flags, such as --input-type, would keep a worker from starting.
    const worker = new threads.Worker(new URL("worker/main.js", here), { execArgv: [] });
    worker.on("message", receive).on("error", fail);
    return {
      send: (request) => worker.postMessage(request),
      setAwaited: (isAwaited) => (isAwaited ? worker.ref() : worker.unref()),
      end: () => worker.terminate(),
    };
  }
  const worker = new Worker(new URL("./worker/main.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data);
  worker.onerror = fail;
  return {
    send: (request) => worker.postMessage(request),
    setAwaited: () => {},
    end: () => worker.terminate(),
  };
}
