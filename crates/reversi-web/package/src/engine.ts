import type {
  Analysis,
  Exploration,
  Filter,
  Found,
  GameRecord,
  Reading,
  Summary,
  Trouble,
  Verdict,
} from "../generated/engine.js";
import type { Color } from "../generated/rules.js";
import { DownloadError } from "./download.js";
import { type Helper, startHelper } from "./helper.js";
import type {
  AnalysisOptions,
  FileOptions,
  Format,
  Input,
  Name,
  Output,
  Reply,
  Request,
} from "./messages.js";
import type { Level } from "./rules.js";

interface Control<T> {
  /** Rejects the call at once, and ends its search. Nothing more is heard of it. */
  signal?: AbortSignal;
  /** Gets the answer so far, whenever that has improved. */
  onProgress?: (soFar: T) => void;
}

interface Pending {
  progress(output: unknown): void;
  resolve(output: unknown): void;
  reject(error: unknown): void;
}

function jsonOf({ game, result, comments: _, ...names }: GameRecord): string {
  const setUp = /^\S{64} \S/.exec(game)?.[0];
  const transcript = game.slice(setUp?.length);
  return JSON.stringify({ start: setUp, transcript, stated_result: result, ...names });
}

/**
 * The computer's side of the game, in a worker of its own. Searches run one after another.
 *
 * Its parts are fetched when they are first needed. The levels from "random" to "hard" need nothing
 * beyond the rules. If a part cannot be fetched, the call fails with a DownloadError.
 */
export class Engine {
  /** Hears of the download of the weights until it ends, with the `share` done if the host tells their size. */
  onDownloading?: (isUnderWay: boolean, share?: number) => void;

  #worker: Helper | undefined;
  #pending = new Map<number, Pending>();
  #lastId = 0;

  /** The square that a level plays. "expert" takes up to `seconds`, and a `seed` repeats the book's choice. */
  choose(
    game: string,
    level: Level,
    options: { seconds?: number; seed?: number; signal?: AbortSignal } = {},
  ): Promise<string> {
    const { seconds = 1, seed = Math.floor(Math.random() * 2 ** 32), signal } = options;
    return this.#call("choose", { game, level, seconds, seed }, { signal });
  }

  /** Scores the moves at the end of a game, ever deeper, until they are solved or a limit is met. */
  analyze(game: string, options: AnalysisOptions & Control<Analysis> = {}): Promise<Analysis> {
    const { signal, onProgress, ...limits } = options;
    return this.#call("analyze", { game, ...limits }, { signal, onProgress });
  }

  /** Judges each move of a game, after the first `from`. */
  review(game: string, options: { from?: number } & Control<Verdict[]> = {}): Promise<Verdict[]> {
    return this.#call("review", { game, from: options.from ?? 0 }, options);
  }

  /** The games of a file or a text, in any format that `reversi convert` reads. */
  read(source: Blob | string): Promise<Reading> {
    return this.#call("read", new Blob([source]));
  }

  /** A game as text in a format. */
  write(record: GameRecord, format: Format): Promise<string> {
    return this.#call("convert", { text: jsonOf(record), format });
  }

  /** What `write` leaves out since the format cannot hold it, as in "comments, variations", or "". */
  leftOut(record: GameRecord, format: Format): Promise<string> {
    return this.#call("leftOut", { text: jsonOf(record), format });
  }

  /** Adds the games of a file to those that `explore` counts and `findGames` lists. */
  addGames(source: Blob | string, options: FileOptions = {}): Promise<Trouble> {
    return this.#call("addGames", { games: new Blob([source]), ...options });
  }

  /** Drops the games that were added with this number as their `file`, or else all. */
  forgetGames(file?: number): Promise<void> {
    return this.#call("forgetGames", file);
  }

  /** Of the added games that meet a filter, `count` after the first `skip`; by default the first 100. */
  findGames(
    filter: Filter = {},
    { skip = 0, count = 100, signal }: { skip?: number; count?: number; signal?: AbortSignal } = {},
  ): Promise<Found> {
    return this.#call("findGames", { filter, skip, count }, { signal });
  }

  /** The book's scores at the end of a game, and what the added games played there. */
  explore(
    game: string,
    { filter = {}, signal }: { filter?: Filter; signal?: AbortSignal } = {},
  ): Promise<Exploration> {
    return this.#call("explore", { game, filter }, { signal });
  }

  /** What the reviews of some games say together, of one `color` in each or else of both. */
  summarize(games: { game: string; verdicts: Verdict[]; color?: Color }[]): Promise<Summary> {
    const reviews = games.map(({ game, color, verdicts }) => {
      return { game, color, review: { moves: verdicts.map(({ stored }) => JSON.parse(stored)) } };
    });
    return this.#call("summarize", JSON.stringify(reviews));
  }

  /** Ends the worker and frees its memory. A later call starts another. */
  close(reason: Error = new Error("the engine was closed")): void {
    this.#worker?.end();
    this.#worker = undefined;
    for (const pending of this.#pending.values()) pending.reject(reason);
  }

  #call<N extends Name>(
    name: N,
    input: Input<N>,
    { signal, onProgress }: Control<Output<N>> = {},
  ): Promise<Output<N>> {
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const settling = (settle: (value: never) => void) => (value: unknown) => {
        this.#pending.delete(id);
        this.#worker?.setAwaited(this.#pending.size > 0);
        signal?.removeEventListener("abort", cancel);
        settle(value as never);
      };
      const cancel = () => {
        this.#send({ kind: "cancel", id });
        settling(reject)(signal?.reason);
      };
      signal?.addEventListener("abort", cancel);
      this.#pending.set(id, {
        progress: (output) => onProgress?.(output as Output<N>),
        resolve: settling(resolve),
        reject: settling(reject),
      });
      this.#send({ kind: "start", id, name, input });
    });
  }

  #send(request: Request): void {
    this.#worker ??= startHelper(
      (reply) => this.#receive(reply),
      () => this.close(new DownloadError("the worker could not be started")),
    );
    this.#worker.setAwaited(true);
    this.#worker.send(request);
  }

  #receive(reply: Reply): void {
    if (reply.kind === "downloading") {
      this.onDownloading?.(reply.isUnderWay, reply.share);
      return;
    }
    const pending = this.#pending.get(reply.id);
    if (reply.kind === "error") {
      pending?.reject(new (reply.isDownload ? DownloadError : Error)(reply.message));
    } else if (reply.kind === "progress") {
      pending?.progress(reply.output);
    } else {
      pending?.resolve(reply.output);
    }
  }
}
