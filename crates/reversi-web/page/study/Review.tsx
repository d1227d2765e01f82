import type { Verdict } from "reversi-wasm";
import { Move } from "../board/MoveList";
import { lossText, namesOf } from "../board/news";
import { Action } from "../controls/Action";
import { after, leadsTo, lengthOf } from "../state/lines";
import { shownOf, studying } from "../state/model";
import { state } from "../state/store";
import { retry } from "../state/study";
import { mistakesOf, movesToReview } from "../storage/reviews";
import { words } from "../words";
import type { Words } from "../words/en";
import type { Reviewing } from "./reviewing";

function remark(verdict: Verdict, say: Words): string {
  const played = say.played(say.color[verdict.color], verdict.square);
  if (verdict.best === verdict.square) return `${played} ${say.bestMove}`;
  return `${played} ${verdict.isAboutBest ? say.asGoodAs(verdict.best) : say.wasBetter(verdict.best, lossText(verdict))}`;
}

export function Review({ verdicts, worst, isRunning, isComplete }: Reviewing) {
  const [game, shown, say] = [studying(state.value), shownOf(state.value), words.value];
  const count = movesToReview(game);
  if (count === 0) return <p class="faint">{game.dealt > 0 ? say.onlyDealt : say.noMoves}</p>;
  const coming = leadsTo(shown, game.lines[0]) ? verdicts[lengthOf(shown) - game.dealt] : undefined;
  const mistakes = mistakesOf(game);

  return (
    <div class="review scrolls">
      {!isComplete && (
        <label class="progress">
          {(isRunning ? say.reviewing : say.reviewStopped)(verdicts.length, count)}
          <progress value={verdicts.length} max={count} />
        </label>
      )}
      <p role="status" class="news">
        {coming && `${say.nextInGame} ${remark(coming, say)}`}
      </p>
      {mistakes.length > 0 && <p class="faint news">{say.chooseMistake}</p>}
      <div class="columns">
        {(["black", "white"] as const).map((color) => {
          const own = mistakes.filter(({ verdict }) => verdict.color === color);
          const loss = verdicts.reduce((sum, it) => sum + (it.color === color ? it.loss : 0), 0);
          return (
            <section key={color} aria-label={say.color[color]}>
              <strong dir="auto">{namesOf(game, say)[color] ?? say.color[color]}</strong>
              {isComplete && <p class="faint news">{say.summary(own.length, Math.round(loss))}</p>}
              {isComplete && own.length > 0 && (
                <Action onClick={() => retry(own, 0)}>{say.retryMistakes}</Action>
              )}
              {own.map(({ before, verdict }, index) => (
                <Move
                  key={before}
                  game={after(before, verdict.square)}
                  verdict={verdict}
                  isWorst={worst.includes(verdict)}
                  isCurrent={before === shown}
                  onClick={() => retry(own, index)}
                />
              ))}
            </section>
          );
        })}
      </div>
    </div>
  );
}
