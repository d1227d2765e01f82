// The service worker, which keeps the whole page and the weights for visits without a network.

import { registerSW } from "virtual:pwa-register";
import { notify } from "./state/notice";

/** Its large download should not hold up the first moves. */
const DELAY_MILLISECONDS = 3000;

export function keepForOffline(): void {
  setTimeout(() => {
    const update = registerSW({
      immediate: true,
      onNeedRefresh: () =>
        notify({
          text: (words) => words.newVersion,
          action: { label: (words) => words.update, run: () => update() },
        }),
    });
  }, DELAY_MILLISECONDS);
}
