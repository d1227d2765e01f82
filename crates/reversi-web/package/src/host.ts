// What differs between a browser and Node: files, and workers. Node's modules are asked for at run
// time, so that browsers and bundlers never meet them.

const node: Partial<Pick<NodeJS.Process, "getBuiltinModule">> = globalThis.process ?? {};

/** Node's, unless there are web workers. */
export const threads: typeof import("node:worker_threads") | undefined =
  typeof Worker === "undefined" ? node.getBuiltinModule?.("node:worker_threads") : undefined;

/** Node does not fetch files. */
export async function fetchPart(url: URL): Promise<Response> {
  const files = url.protocol === "file:" && node.getBuiltinModule?.("node:fs/promises");
  return files ? new Response(new Uint8Array(await files.readFile(url))) : fetch(url);
}
