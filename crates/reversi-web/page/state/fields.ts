// The values that come from an address or from storage, and so have to be checked.

import type { Level } from "reversi-wasm";
import * as v from "valibot";
import { replay, rules } from "./lines";

export const ARTICLES = ["rules", "advice", "history", "questions"] as const;
export const SHELVES = ["games", "summary", "files"] as const;

/** A legal game, as its text is always written. */
export const GameText = v.pipe(
  v.string(),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return replay(dataset.value).game;
    } catch (error) {
      addIssue({ message: (error as Error).message });
      return NEVER;
    }
  }),
);
export const BoardText = v.pipe(v.string(), v.regex(/^[XO-]{64} [XO]$/, "not a board string"));
export const LevelName = v.custom<Level>(
  (name) => rules.levels.includes(name as Level),
  "unknown level",
);
export const Side = v.picklist(["black", "white", "both"]);
export const View = v.picklist(["play", "analysis", ...SHELVES, ...ARTICLES]);
export const Panel = v.picklist(["moves", "review", "openings"]);
export const Language = v.picklist(["en", "nb"]);
export const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(64));
/** The game itself, and then each variation from the start. */
export const Lines = v.pipe(
  v.tupleWithRest([GameText], GameText),
  v.rawCheck(({ dataset, addIssue }) => {
    if (dataset.issues || !dataset.typed) return;
    if (new Set(dataset.value.map((line) => replay(line).setUp)).size === 1) return;
    addIssue({ message: "the moves do not belong together" });
  }),
);

const text = v.optional(v.string());
export const NAMES = { black: text, white: text, event: text, date: text, result: text };
export const About = v.object({
  ...NAMES,
  details: text,
  comments: v.optional(v.array(v.object({ game: v.string(), text: v.string() }))),
});

/** What `schema` makes of `input`. Throws an error that names the place and the cause. */
export function checked<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const read = v.safeParse(schema, input, { abortEarly: true });
  if (read.success) return read.output;
  const [issue] = read.issues;
  throw new Error([v.getDotPath(issue), issue.message.slice(0, 200)].filter(Boolean).join(": "));
}
