// What the readers and writers of files have to say, which they themselves say in English.

import type { Cause, CauseKind } from "reversi-wasm";
import { translate } from "./nb-faults";

/** The choices, and the kinds of errors for a message that has no translation. */
const CAUSES: Record<Exclude<CauseKind, "other">, string> = {
  unrecognized: "fant ikke noe parti eller noen stilling i et kjent format",
  malformed: "teksten er feilskrevet eller avkuttet",
  illegalMove: "trekket er ulovlig",
  unsupported: "dette er ikke vanlig Reversi på 8 × 8 ruter",
  limit: "partiet er for langt, eller har for mange varianter i hverandre",
  noSide: "brettet sier ikke hvem som er i trekket, så det ble Svart; skriv X eller O etter rutene",
  sideFromRemark: "hvem som er i trekket, ble gjettet fra en merknad; skriv X eller O etter rutene",
  newGame: "linjen ble lest som et nytt parti, men kunne vært fortsettelsen av det over",
  continued: "to linjer ble lest som ett parti, siden den andre ikke er et parti alene",
  squareInRemark: "en rute ble lest som del av en merknad, og ikke spilt",
  moveOrAnswer: "ruten etter brettet ble spilt; er den fasit, må det stå kolon foran verdien",
  unplayableVariation: "en variant kan ikke spilles, og ble lagret som kommentar",
};

export function cause({ kind, message, line, game, moveNumber }: Cause): string {
  const exact = translate(message.replace(/^(line \d+, )?(line|game) \d+: /, ""));
  if (kind === "other" && !exact) return message;
  const place = [
    line && `linje ${line}`,
    game && `parti ${game}`,
    !exact && moveNumber && `trekk ${moveNumber}`,
  ];
  const reason = exact ?? (kind !== "other" && CAUSES[kind]);
  return [place.filter(Boolean).join(", "), reason].filter(Boolean).join(": ");
}

/** What is wrong with a link or with stored data. The name of a field stays as it is. */
export function damage(message: string): string {
  const field = /^[\w.]+: /.exec(message)?.[0] ?? "";
  return field + (translate(message.slice(field.length)) ?? "innholdet er ugyldig");
}

const PARTS: Record<string, string> = {
  players: "spillere",
  ratings: "rating",
  events: "turneringer",
  sites: "steder",
  rounds: "runder",
  dates: "datoer",
  results: "resultater",
  "margins that are no score": "marginer som ikke er et mulig resultat",
  clocks: "klokker",
  "extra time": "ekstratid",
  "fractions of a second on clocks": "brøkdeler av sekunder på klokkene",
  "move times": "tid per trekk",
  comments: "kommentarer",
  variations: "varianter",
  answers: "fasit",
  "perfect-play scores": "resultater ved perfekt spill",
};

const ofTags = (part: string): string =>
  part
    .replace(/^the tags /, "feltene ")
    .replace(/^the tag /, "feltet ")
    .replace(" and others", " og andre")
    .replace(" and ", " og ");

export const leftOut = (parts: string[]): string =>
  `Dette formatet utelater: ${parts.map((part) => (Object.hasOwn(PARTS, part) ? PARTS[part] : ofTags(part))).join(", ")}.`;
