// What the worker can do.

import {
  type Analysis,
  Collection,
  convert,
  leftOut,
  read,
  summarize,
  type Verdict,
} from "../../generated/engine.js";
import { simpleMoves } from "../../generated/rules.js";
import type { Input, Name, Output } from "../messages.js";
import { loadRules } from "../rules.js";
import { loadCode } from "./parts.js";
import { inTurn, slices, unlessCancelled } from "./slices.js";

type Task<N extends Name> = (
  input: Input<N>,
  signal: AbortSignal,
  report: (soFar: Output<N>) => void,
) => Promise<Output<N>>;

/** No position has more moves. */
const ALL_MOVES = 64;

let collection: Collection | undefined;

async function loadCollection(): Promise<Collection> {
  await loadCode();
  collection ??= new Collection();
  return collection;
}

const bytesOf = async (file = new Blob()): Promise<Uint8Array> =>
  new Uint8Array(await file.arrayBuffer());

const choose: Task<"choose"> = async ({ game, level, seconds, seed }, signal) => {
  if ((await loadRules()).replay(game).isOver) throw new Error("the game is over");
  const best = simpleMoves(game, level);
  if (best) return best[seed % best.length] as string;
  return inTurn(signal, async (searcher) => {
    let square = "";
    // A level of the ladder is as strong on a slow machine as on a fast one.
    const allowed = level === "expert" ? seconds : Infinity;
    for await (const slice of slices(signal, allowed)) {
      const decision = searcher.choose(game, level, seed, allowed, slice);
      square = decision.square;
      if (decision.isFinished) break;
    }
    return square;
  });
};

const analyze: Task<"analyze"> = ({ game, moves = ALL_MOVES, depth, seconds }, signal, report) =>
  inTurn(signal, async (searcher) => {
    let analysis: Analysis = { moves: [], nodes: 0, isFinished: false };
    for await (const slice of slices(signal, seconds)) {
      const [earlier, found] = [analysis, searcher.analyze(game, moves, depth, slice)];
      analysis = { ...found, nodes: earlier.nodes + found.nodes };
      if (analysis.isFinished) break;
      if (JSON.stringify(found.moves) !== JSON.stringify(earlier.moves)) report(analysis);
    }
    return analysis;
  });

const review: Task<"review"> = ({ game, from }, signal, report) =>
  inTurn(signal, async (searcher) => {
    const { setUp, moves } = (await loadRules()).replay(game);
    const squares = moves.map((move) => move.square);
    const verdicts: Verdict[] = [];
    for await (const slice of slices(signal)) {
      const number = from + verdicts.length + 1;
      if (number > moves.length) break;
      const verdict = searcher.judge(`${setUp} ${squares.slice(0, number).join("")}`, slice);
      if (verdict) {
        verdicts.push(verdict);
        report(verdicts);
      }
    }
    return verdicts;
  });

export const tasks: { [N in Name]: Task<N> } = {
  choose,
  analyze,
  review,
  read: (file) => loadCode().then(async () => read(await bytesOf(file))),
  convert: ({ text, format }) => loadCode().then(() => convert(text, format)),
  leftOut: ({ text, format }) => loadCode().then(() => leftOut(text, format)),
  addGames: async ({ games, file = 0, players, tournaments }) => {
    const bytes = await Promise.all([bytesOf(games), bytesOf(players), bytesOf(tournaments)]);
    return (await loadCollection()).add(file, ...bytes);
  },
  forgetGames: async (file) => {
    collection?.forget(file);
  },
  findGames: async ({ filter, skip, count }, signal) => {
    await unlessCancelled(signal);
    return (await loadCollection()).find(filter, skip, count);
  },
  explore: async ({ game, filter }, signal) => {
    await unlessCancelled(signal);
    return (await loadCollection()).explore(game, filter);
  },
  summarize: (games) => loadCode().then(() => summarize(games)),
};
