import type { Verdict } from "reversi-wasm";
import { scoreText } from "../board/news";
import { Action } from "../controls/Action";
import { cut, leadsTo, lengthOf } from "../state/games";
import { state } from "../state/store";
import { goTo } from "../state/study";
import { words } from "../words";
import type { Words } from "../words/en";
import { Graph } from "./Graph";
import type { Mistake } from "./Retry";
import type { Reviewing } from "./reviewing";

export const lossText = ({ loss, isExact }: Pick<Verdict, "loss" | "isExact">): string =>
  scoreText(loss, isExact).replace("+", "");

function remark(verdict: Verdict, say: Words): string {
  const played = say.played(say.color[verdict.color], verdict.square);
  if (verdict.best === verdict.square) return `${played} ${say.bestMove}`;
  return `${played} ${verdict.loss < 0.5 ? say.asGoodAs(verdict.best) : say.wasBetter(verdict.best, lossText(verdict))}`;
}

export function Review({
  verdicts,
  isRunning,
  onRetry,
}: Reviewing & { onRetry: (mistakes: Mistake[]) => void }) {
  const [{ study }, say] = [state.value, words.value];
  const [game] = study.lines;
  const count = lengthOf(game) - study.dealt;
  if (count <= 0) return <p class="faint">{say.noMoves}</p>;

  const before = (index: number) => cut(game, study.dealt + index);
  const current = leadsTo(study.game, game) ? lengthOf(study.game) - study.dealt : -1;
  const coming = verdicts[current];
  const mistakes = verdicts
    .map((verdict, index): Mistake => ({ verdict, game: before(index) }))
    .filter(({ verdict }) => verdict.isNotable);

  return (
    <div class="review scrolls">
      <Graph
        verdicts={verdicts}
        count={count}
        current={current}
        onChoose={(index) => goTo(before(index))}
      />
      {isRunning && <progress aria-label={say.reviewing} value={verdicts.length} max={count} />}
      <p role="status">{coming && `${say.nextInGame} ${remark(coming, say)}`}</p>
      {(["black", "white"] as const).map((color) => {
        const own = mistakes.filter(({ verdict }) => verdict.color === color);
        const loss = verdicts
          .filter((it) => it.color === color)
          .reduce((sum, it) => sum + it.loss, 0);
        return (
          <section key={color} aria-label={say.color[color]}>
            <div class="heading">
              <p>
                <strong>{say.color[color]}</strong>{" "}
                <span class="faint">{say.summary(own.length, Math.round(loss))}</span>
              </p>
              {own.length > 0 && !isRunning && (
                <Action onClick={() => onRetry(own)}>{say.retryMistakes}</Action>
              )}
            </div>
            <div class="moves">
              {own.map(({ game, verdict }) => (
                <button
                  key={game}
                  type="button"
                  class={`move mistake ${color}`}
                  aria-current={game === study.game}
                  onClick={() => goTo(game)}
                >
                  <span class="faint">{lengthOf(game) + 1}.</span> {verdict.square}
                  {verdict.mark}
                </button>
              ))}
            </div>
          </section>
        );
      })}
    </div>
  );
}
