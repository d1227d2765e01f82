import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verdict } from "reversi-wasm";
import { cut, leadsTo, lengthOf, replay } from "../state/lines";
import type { Game } from "../state/model";
import { words } from "../words";
import { lossText } from "./news";

interface MoveProps {
  /** The game up to and with the move. */
  game: string;
  verdict?: Verdict;
  isWorst?: boolean;
  isCurrent?: boolean;
  isTabStop?: boolean;
  onClick: () => void;
}

/** A move, with its mark and its loss. */
export function Move({ game, verdict, isWorst, isCurrent, isTabStop = true, onClick }: MoveProps) {
  const last = replay(game).moves.at(-1);
  const looks = ["move", last?.color, verdict?.isNotable && "mistake", isWorst && "worst"];
  return (
    <button
      type="button"
      class={looks.filter(Boolean).join(" ")}
      aria-current={isCurrent}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onClick}
    >
      <span class="number">{lengthOf(game)}.</span> {last?.square}
      {verdict?.mark}
      {verdict && !verdict.isAboutBest && <span class="loss"> −{lossText(verdict)}</span>}
    </button>
  );
}

interface Props {
  lines: Game["lines"];
  current: string;
  /** The verdict on the move of the game itself that has this number. */
  verdictOn?: (number: number) => Verdict | undefined;
  worst?: Verdict[];
  onChoose: (game: string) => void;
}

/** The game in a column for each side, with each variation under the move that it replaces. */
export function MoveList({ lines, current, verdictOn, worst, onChoose }: Props) {
  const [main] = lines;
  const list = useRef<HTMLDivElement>(null);

  // Only the list scrolls: on a phone, scrolling the page would take the board out of sight.
  useLayoutEffect(() => {
    const move = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (move?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [current]);

  const move = (game: string, opensVariation = false): ComponentChildren[] => {
    const [number, { passed }, isMain] = [lengthOf(game), replay(game), leadsTo(game, main)];
    const verdict = isMain ? verdictOn?.(number) : undefined;
    return [
      <Move
        key={game}
        game={game}
        verdict={verdict}
        isWorst={verdict && worst?.includes(verdict)}
        isCurrent={game === current}
        isTabStop={opensVariation || game === current || (number === 1 && lengthOf(current) === 0)}
        onClick={() => onChoose(game)}
      />,
      passed && (
        <span key={`pass ${game}`} class={`move pass ${passed}`}>
          {words.value.pass}
        </span>
      ),
    ];
  };

  /** The moves after the first `shared`, which all of `within` have in common. */
  const branch = (within: string[], shared: number): ComponentChildren[] => {
    const longer = within.filter((line) => lengthOf(line) > shared);
    const nexts = [...new Set(longer.map((line) => cut(line, shared + 1)))];
    const isEndOfGame = within[0] === main && lengthOf(main) === shared;
    const first = isEndOfGame ? undefined : nexts[0];
    const after = (game: string) =>
      branch(
        longer.filter((line) => line.startsWith(game)),
        shared + 1,
      );
    const variations = nexts
      .filter((game) => game !== first)
      .map((game) => (
        <div key={`from ${game}`} class="variation">
          {[...move(game, true), ...after(game)]}
        </div>
      ));
    return first === undefined ? variations : [...move(first), ...variations, ...after(first)];
  };

  return (
    <div ref={list} class="moves scrolls">
      {branch(lines, 0)}
    </div>
  );
}
