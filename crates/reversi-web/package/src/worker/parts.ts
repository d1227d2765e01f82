// The parts that the worker fetches when they are first needed.

import initialize, { Searcher } from "../../generated/engine.js";
import { download, lazily } from "../download.js";
import { send } from "./port.js";

/** The engine's code, with the book and the file formats. */
export const loadCode: () => Promise<unknown> = lazily(async () => {
  const module = await download(new URL("../../generated/engine_bg.wasm", import.meta.url));
  return initialize({ module_or_path: await module.arrayBuffer() });
});

/** Fetches and unpacks files, and tells how far that has come. */
async function unpack(urls: URL[], report: (share: number) => void): Promise<Uint8Array[]> {
  const responses = await Promise.all(urls.map(download));
  const sizes = responses.map((response) => Number(response.headers.get("Content-Length")));
  const size = sizes.reduce((sum, size) => sum + size);
  let received = 0;
  const count: TransformerTransformCallback<BufferSource, BufferSource> = (chunk, controller) => {
    received += chunk.byteLength;
    if (sizes.every(Boolean)) report(Math.min(received / size, 1));
    controller.enqueue(chunk);
  };
  return Promise.all(
    responses.map(async ({ body }) => {
      const counted = body?.pipeThrough(new TransformStream({ transform: count }));
      const unpacked = counted?.pipeThrough(new DecompressionStream("deflate"));
      return new Uint8Array(await new Response(unpacked).arrayBuffer());
    }),
  );
}

export const loadSearcher: () => Promise<Searcher> = lazily(async () => {
  // One file may still be arriving when another has failed.
  let isUnderWay = true;
  const report = (share?: number) => send({ kind: "downloading", isUnderWay, share });
  report();
  try {
    const urls = [
      new URL("../../generated/network.bin", import.meta.url),
      new URL("../../generated/forecast.bin", import.meta.url),
    ];
    const onTheWay = (share: number) => isUnderWay && report(share);
    const [weights] = await Promise.all([unpack(urls, onTheWay), loadCode()]);
    return new Searcher(...(weights as [Uint8Array, Uint8Array]));
  } finally {
    isUnderWay = false;
    report();
  }
});
