// What the tests and the benchmark share: a plain file server, and the machine's own Chromium.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, extname, join } from "node:path";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};
const PREFIX = "/some/folder/";

export interface Site {
  url: string;
  /** Changes what is served for a path. Returning nothing makes the request fail. */
  alter: (path: string, contents: Buffer) => Buffer | string | undefined;
  /** The files that were asked for so far. */
  served: Map<string, Buffer>;
  close(): void;
}

/** Serves `folder` from a sub-folder of a local address, with no special headers. */
export async function serve(folder: string): Promise<Site> {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://localhost");
    const path = pathname.slice(PREFIX.length) || "index.html";
    const contents =
      pathname.startsWith(PREFIX) && (await readFile(join(folder, path)).catch(() => {}));
    if (contents) site.served.set(path, contents);
    const body = contents ? site.alter(path, contents) : undefined;
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.statusCode = body === undefined ? 404 : 200;
    response.setHeader("Content-Type", type).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const site: Site = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}`,
    alter: (_, contents) => contents,
    served: new Map(),
    close: () => server.close().closeAllConnections(),
  };
  return site;
}

export const onPath = (program: string): string | undefined =>
  process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** `$CHROMIUM`, or else `chromium` on the path, or else Playwright's own. */
export const chromiumPath: string | undefined = process.env.CHROMIUM ?? onPath("chromium");
