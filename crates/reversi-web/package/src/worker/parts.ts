// The parts that the worker fetches when they are first needed.

import initialize, { Searcher } from "../../generated/engine.js";
import { download, lazily } from "../download.js";
import { send } from "./port.js";

/** The engine's code, with the book and the file formats. */
export const loadCode: () => Promise<unknown> = lazily(async () => {
  const module = await download(new URL("../../generated/engine_bg.wasm", import.meta.url));
  return initialize({ module_or_path: await module.arrayBuffer() });
});

async function unzip(url: URL): Promise<Uint8Array> {
  const stream = (await download(url)).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

export const loadSearcher: () => Promise<Searcher> = lazily(async () => {
  send({ kind: "downloading", isUnderWay: true });
  try {
    const [evaluation, forecasts] = await Promise.all([
      unzip(new URL("../../generated/network.weights", import.meta.url)),
      unzip(new URL("../../generated/forecast.weights", import.meta.url)),
      loadCode(),
    ]);
    return new Searcher(evaluation, forecasts);
  } finally {
    send({ kind: "downloading", isUnderWay: false });
  }
});
