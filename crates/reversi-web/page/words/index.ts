import { computed } from "@preact/signals";
import { state } from "../state/store";
import { en } from "./en";
import { nb } from "./nb";

/** The first of the browser's languages that we have. Readers of Nynorsk read Bokmål too. */
function preferred(): "en" | "nb" {
  const first = navigator.languages.find((tag) => /^(en|nb|nn|no)(-|$)/i.test(tag));
  return first && !/^en/i.test(first) ? "nb" : "en";
}

export const language = computed(() => state.value.language ?? preferred());
export const words = computed(() => ({ en, nb })[language.value]);
