import initialize, {
  evenOpening,
  levels,
  type NamedOpening,
  openings,
  replay,
  type Snapshot,
} from "../generated/rules.js";
import { download, lazily } from "./download.js";

/** An opponent. "1" to "9" are a ladder for people; they and "expert" need the weights. */
export type Level =
  | ("random" | "easy" | "heuristic" | "minimax" | "medium" | "hard" | "expert")
  | `${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

/**
 * A game is text: a transcript such as "f5d6", after a board string and a space if its start was
 * set up. Forced passes are made for you.
 */
export interface Rules {
  /** Replays a game, or throws an error that names the faulty move. */
  replay(game: string): Snapshot;
  /** The game after one more move. Throws if that is illegal. */
  play(game: string, square: string): Snapshot;
  /** Eight random moves that favour neither side much. A `seed` repeats them. */
  evenOpening(seed?: number): string;
  /** From the weakest to the strongest. */
  levels: Level[];
  openings: NamedOpening[];
}

/** Fetches the rules, which are small and run on the caller's thread. */
export const loadRules: () => Promise<Rules> = lazily(async () => {
  const module = await download(new URL("../generated/rules_bg.wasm", import.meta.url));
  await initialize({ module_or_path: await module.arrayBuffer() });
  return {
    replay,
    play: (game: string, square: string) => replay(`${game} ${square}`),
    evenOpening: (seed = Math.floor(Math.random() * 2 ** 32)) => evenOpening(seed),
    levels: levels() as Level[],
    openings: openings(),
  };
});
