export type {
  Analysis,
  Exploration,
  GameRecord,
  KnownMove,
  Reading,
  ScoredMove,
  Trouble,
  Verdict,
} from "../generated/engine.js";
export type { Color, NamedOpening, Placement, Snapshot } from "../generated/rules.js";
export { DownloadError } from "./download.js";
export { Engine } from "./engine.js";
export type { AnalysisOptions, Format } from "./messages.js";
export { type Level, loadRules, type Rules } from "./rules.js";
