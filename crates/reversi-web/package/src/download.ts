import { fetchPart } from "./host.js";

/** A part of the engine could not be fetched. The same call again tries anew. */
export class DownloadError extends Error {
  override name = "DownloadError";
}

export async function download(url: URL): Promise<Response> {
  const response = await fetchPart(url);
  if (!response.ok) throw new Error(`${url.pathname}: ${response.status}`);
  return response;
}

/** Loads once, however often it is asked, but does not remember a failure. */
export function lazily<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((cause: unknown) => {
      loading = undefined;
      throw new DownloadError(cause instanceof Error ? cause.message : String(cause), { cause });
    });
    return loading;
  };
}
