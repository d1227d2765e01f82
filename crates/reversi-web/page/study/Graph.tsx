import { Action } from "../controls/Action";
import { cut, leadsTo, lengthOf } from "../state/lines";
import { shownOf, studying } from "../state/model";
import { change, state } from "../state/store";
import { goTo } from "../state/study";
import { movesToReview } from "../storage/reviews";
import { words } from "../words";
import type { Reviewing } from "./reviewing";

/** Of the height, in percent, that half the scale takes. The rest leaves room for a dot. */
const REACH = 44;

/** Black's lead after each move rises, and White's falls. A click shows the position before the move. */
export function Graph({ verdicts, worst, isRunning }: Reviewing) {
  const [game, shown, say] = [studying(state.value), shownOf(state.value), words.value];
  const [[line], count] = [game.lines, movesToReview(game)];
  if (verdicts.length === 0) {
    return (
      <div class="graph empty">
        <Action onClick={count > 0 && !isRunning && (() => change({ panel: "review" }))}>
          {say.reviewGame}
        </Action>
      </div>
    );
  }

  const current = leadsTo(shown, line) ? lengthOf(shown) - game.dealt : -1;
  const scale = Math.max(1, ...verdicts.map(({ graphScale }) => graphScale));
  const across = (columns: number) => `${(100 * columns) / count}%`;
  const heightOf = (lead: number) => 50 - (lead / scale) * REACH;
  const point = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    goTo(cut(line, game.dealt + Math.max(Math.floor(((clientX - left) / width) * count), 0)));
  };
  return (
    <svg
      class="graph"
      role="img"
      aria-label={say.graph}
      onPointerUp={point}
      onPointerMove={(event) => event.buttons === 1 && point(event)}
    >
      {current >= 0 && <rect class="cursor" x={across(current)} width={across(1)} height="100%" />}
      {verdicts.map(({ blackLead: lead }, index) => (
        <rect
          key={index}
          class={lead >= 0 ? "lead black" : "lead white"}
          x={across(index + 0.08)}
          y={`${heightOf(Math.max(lead, 0))}%`}
          width={across(0.84)}
          height={`${Math.max(Math.abs(heightOf(lead) - 50), 1)}%`}
        />
      ))}
      {verdicts.map(
        (verdict, index) =>
          verdict.isNotable && (
            <circle
              key={index}
              class={worst.includes(verdict) ? "worst" : undefined}
              cx={across(index + 0.5)}
              cy={`${heightOf(verdict.blackLead)}%`}
              r={worst.includes(verdict) ? 5.5 : 2.5}
            />
          ),
      )}
      <text x={6} y={14}>{`${say.color.black} +${scale}`}</text>
      <text x={6} y="100%" dy={-6}>{`${say.color.white} +${scale}`}</text>
    </svg>
  );
}
