import { MoveList } from "../board/MoveList";
import { Action } from "../controls/Action";
import { leadsTo, lengthOf, replay } from "../state/lines";
import { shownOf, studying } from "../state/model";
import { state } from "../state/store";
import { deleteVariation, goTo } from "../state/study";
import { words } from "../words";
import type { Reviewing } from "./reviewing";

/** The game with its variations, and what its file says about it. */
export function Moves({ verdicts, worst }: Reviewing) {
  const [{ lines, about, dealt }, shown, say] = [
    studying(state.value),
    shownOf(state.value),
    words.value,
  ];
  const { opening } = replay(shown);
  const occasion = [about.event, about.date, about.result].filter(Boolean).join(", ");
  const comments = about.comments?.filter(({ game }) => game === shown) ?? [];
  return (
    <>
      {occasion && (
        <p dir="auto" class="news">
          {occasion}
        </p>
      )}
      <p class="faint news">
        {opening ? say.opening(opening) : lines.some(lengthOf) ? "\u00a0" : say.noMoves}
      </p>
      <MoveList
        lines={lines}
        current={shown}
        verdictOn={(number) => verdicts[number - 1 - dealt]}
        worst={worst}
        onChoose={goTo}
      />
      {comments.length > 0 && (
        <p dir="auto" class="comment">
          {comments.map(({ text }) => text).join("\n")}
        </p>
      )}
      {!leadsTo(shown, lines[0]) && (
        <Action onClick={deleteVariation}>{say.deleteVariation}</Action>
      )}
    </>
  );
}
