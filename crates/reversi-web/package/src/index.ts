export type {
  Analysis,
  Cause,
  CauseKind,
  Exploration,
  Filter,
  Found,
  GameRecord,
  KnownMove,
  Losses,
  Reading,
  ScoredMove,
  Summary,
  Trouble,
  Verdict,
} from "../generated/engine.js";
export type { Color, NamedOpening, Placement, Snapshot } from "../generated/rules.js";
export { DownloadError } from "./download.js";
export { Engine } from "./engine.js";
export type { AnalysisOptions, FileOptions, Format } from "./messages.js";
export { type Level, loadRules, type Rules } from "./rules.js";
