import type {
  Analysis,
  Exploration,
  GameRecord,
  Reading,
  Trouble,
  Verdict,
} from "../generated/engine.js";
import { DownloadError } from "./download.js";
import { type Helper, startHelper } from "./helper.js";
import type { AnalysisOptions, Format, Input, Name, Output, Reply, Request } from "./messages.js";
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

function jsonOf({ game, result, ...names }: GameRecord): string {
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
  /** Hears when the download of the weights begins, and when it ends. */
  onDownloading?: (isUnderWay: boolean) => void;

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

  /** Adds the games of a file to those that `explore` counts. */
  addGames(source: Blob | string): Promise<Trouble> {
    return this.#call("addGames", new Blob([source]));
  }

  /** Drops the games that were added. */
  forgetGames(): Promise<void> {
    return this.#call("forgetGames", undefined);
  }

  /** The book's scores at the end of a game, and what the added games played there. */
  explore(game: string, options: { signal?: AbortSignal } = {}): Promise<Exploration> {
    return this.#call("explore", game, options);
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
      this.onDownloading?.(reply.isUnderWay);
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
