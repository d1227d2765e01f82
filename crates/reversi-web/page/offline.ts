// The service worker, which keeps the whole page and the weights for visits without a network.

import { registerSW } from "virtual:pwa-register";
import { notify } from "./state/notice";

/** Its large download should not hold up the first moves. */
const DELAY_MILLISECONDS = 3000;

function switchTo(update: () => void): void {
  // By itself, the plugin reloads only a page that began under a service worker.
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  update();
}

export function keepForOffline(): void {
  setTimeout(() => {
    const update = registerSW({
      immediate: true,
      onNeedRefresh: () =>
        notify({
          text: (words) => words.newVersion,
          action: { label: (words) => words.update, run: () => switchTo(update) },
        }),
    });
  }, DELAY_MILLISECONDS);
}
