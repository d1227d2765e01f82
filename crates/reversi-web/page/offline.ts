// The service worker, which keeps the whole page and the weights for visits without a network.

import { signal } from "@preact/signals";

/** Its large download should not hold up the first moves. */
const DELAY_MILLISECONDS = 3000;

const { connection } = navigator as { connection?: { saveData?: boolean } };
/** Whether the visitor has told the browser to use little data. */
export const savesData = connection?.saveData === true;

type Stage = "offered" | "fetching" | "ready" | "outdated";
export const offline = signal<Stage | undefined>(undefined);

const becomes = (stage: Stage | undefined) => () => {
  offline.value = stage;
};

export async function keepForOffline(): Promise<void> {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("./sw.js");
  const hadWorker = navigator.serviceWorker.controller !== null;
  offline.value = hadWorker ? "ready" : "fetching";
  workbox.addEventListener("waiting", becomes("outdated"));
  // Another tab has taken the update. This one goes on until it is told to reload.
  workbox.addEventListener("controlling", () => {
    offline.value = hadWorker || offline.peek() === "outdated" ? "outdated" : "ready";
  });
  workbox.addEventListener("redundant", () => {
    if (offline.peek() === "fetching") offline.value = "offered";
  });
  const registration = await workbox.register({ immediate: true }).catch(() => undefined);
  if (!registration) offline.value = undefined;
  else if (registration.active && offline.peek() === "fetching") offline.value = "ready";
}

export async function update(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration())?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage({ type: "SKIP_WAITING" });
}

export function offerOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  if (savesData && !navigator.serviceWorker.controller) offline.value = "offered";
  else setTimeout(() => keepForOffline().catch(becomes(undefined)), DELAY_MILLISECONDS);
}
