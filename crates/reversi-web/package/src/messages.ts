// What the engine and its worker say to each other.

import type {
  Analysis,
  Exploration,
  Filter,
  Found,
  Reading,
  Summary,
  Trouble,
  Verdict,
} from "../generated/engine.js";
import type { Level } from "./rules.js";

export type Format = "transcript" | "board" | "obf" | "ggf" | "sgf" | "pgn" | "json";

export interface AnalysisOptions {
  /** How many of the best moves to score; all by default. */
  moves?: number;
  /** Look no further than so many plies. One that reaches the end of the game solves it. */
  depth?: number;
  /** Search no longer than this. By default there is no limit. */
  seconds?: number;
}

export interface FileOptions {
  /** A number of your choice, by which these games can be forgotten. */
  file?: number;
  /** WTHOR's `.jou` file. */
  players?: Blob;
  /** WTHOR's `.trn` file. */
  tournaments?: Blob;
}

/** For each task, what it is given, and what it reports on the way and at the end. */
export interface Tasks {
  choose: [{ game: string; level: Level; seconds: number; seed: number }, string];
  analyze: [{ game: string } & AnalysisOptions, Analysis];
  review: [{ game: string; from: number }, Verdict[]];
  read: [Blob, Reading];
  convert: [{ text: string; format: Format }, string];
  leftOut: [{ text: string; format: Format }, string];
  addGames: [{ games: Blob } & FileOptions, Trouble];
  forgetGames: [number | undefined, undefined];
  findGames: [{ filter: Filter; skip: number; count: number }, Found];
  explore: [{ game: string; filter: Filter }, Exploration];
  summarize: [string, Summary];
}

export type Name = keyof Tasks;
export type Input<N extends Name> = Tasks[N][0];
export type Output<N extends Name> = Tasks[N][1];

export type Request<N extends Name = Name> =
  { kind: "start"; id: number; name: N; input: Input<N> } | { kind: "cancel"; id: number };

export type Reply =
  | { kind: "progress" | "result"; id: number; output: unknown }
  | { kind: "error"; id: number; message: string; isDownload: boolean }
  | { kind: "downloading"; isUnderWay: boolean; share?: number };
