// What the readers and writers of files have to say, which they themselves say in English.

import type { Cause, CauseKind } from "reversi-wasm";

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
  if (kind === "other") return message;
  const place = [
    line && `linje ${line}`,
    game && `parti ${game}`,
    moveNumber && `trekk ${moveNumber}`,
  ];
  return [place.filter(Boolean).join(", "), CAUSES[kind]].filter(Boolean).join(": ");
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
  `Dette formatet utelater: ${parts.map((part) => PARTS[part] ?? ofTags(part)).join(", ")}.`;
