import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Verdict } from "reversi-wasm";
import { Action } from "../controls/Action";
import { cut, leadsTo, lengthOf, replay } from "../state/games";
import { state } from "../state/store";
import { branchingPoint, deleteVariation, goTo } from "../state/study";
import { words } from "../words";

/** The game, with each variation indented under the move that it replaces. */
export function MoveList({ verdicts }: { verdicts: Verdict[] }) {
  const [{ study }, say] = [state.value, words.value];
  const [main] = study.lines;
  const list = useRef<HTMLDivElement>(null);
  const { opening } = replay(study.game);
  const occasion = [study.about.event, study.about.date, study.about.result]
    .filter(Boolean)
    .join(", ");

  // Only the list scrolls: on a phone, scrolling the page would take the board out of sight.
  useLayoutEffect(() => {
    const current = list.current?.querySelector<HTMLElement>("[aria-current=true]");
    list.current?.scrollTo({ top: (current?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [study.game]);

  const move = (game: string, opensVariation = false) => {
    const [number, last] = [lengthOf(game), replay(game).moves.at(-1)];
    const sign = (leadsTo(game, main) && verdicts[number - 1 - study.dealt]?.mark) || "";
    const isTabStop =
      opensVariation || game === study.game || (number === 1 && lengthOf(study.game) === 0);
    return (
      <button
        key={game}
        type="button"
        class={`move ${last?.color}${sign && " mistake"}`}
        aria-current={game === study.game}
        tabIndex={isTabStop ? 0 : -1}
        onClick={() => goTo(game)}
      >
        <span class="faint">{number}.</span> {last?.square}
        {sign}
      </button>
    );
  };

  /** The moves after the first `shared`, which all of `lines` have in common. */
  const branch = (lines: string[], shared: number): ComponentChildren[] => {
    const longer = lines.filter((line) => lengthOf(line) > shared);
    const nexts = [...new Set(longer.map((line) => cut(line, shared + 1)))];
    const isEndOfGame = lines[0] === main && lengthOf(main) === shared;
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
          {[move(game, true), ...after(game)]}
        </div>
      ));
    return first === undefined ? variations : [move(first), ...variations, ...after(first)];
  };

  return (
    <>
      {occasion && <p dir="auto">{occasion}</p>}
      {opening && <p class="faint">{say.opening(opening)}</p>}
      <div ref={list} class="moves scrolls">
        {study.lines.some(lengthOf) ? branch(study.lines, 0) : <p class="faint">{say.noMoves}</p>}
      </div>
      {!leadsTo(study.game, main) && (
        <div class="row">
          <Action onClick={() => goTo(branchingPoint(study))}>{say.backToGame}</Action>
          <Action onClick={deleteVariation}>{say.deleteVariation}</Action>
        </div>
      )}
    </>
  );
}
