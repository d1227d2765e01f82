import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { lossText } from "../board/news";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { DownloadProgress } from "../controls/Progress";
import { engine, useTask } from "../engine";
import { after, lengthOf, replay } from "../state/lines";
import { type Mistake, retry, retrying } from "../state/study";
import { words } from "../words";

/** A move that loses less than this solves a problem, unless it changes the result. */
const GOOD_ENOUGH_DISCS = 2;

/** Sets a mistake as a problem. */
export function Retry({ mistakes, index }: { mistakes: Mistake[]; index: number }) {
  const say = words.value;
  const mistake = mistakes[index] as Mistake;
  const { before, verdict } = mistake;
  const [last, setLast] = useState<{ mistake?: Mistake; tried?: string; isShown?: boolean }>({});
  const { tried, isShown } = last.mistake === mistake ? last : ({} as typeof last);
  const attempt = tried && after(before, tried);
  const check = useTask(attempt, async (signal) => {
    const [found] = await engine.review(attempt ?? "", { from: lengthOf(before), signal });
    return found;
  });
  const judged = check.value;
  const isRight = judged !== undefined && judged.loss < GOOD_ENOUGH_DISCS && !judged.isNotable;
  const now = replay(isRight && attempt ? attempt : before);

  const feedback = () => {
    if (isShown) return say.wasBetter(verdict.best, lossText(verdict));
    if (!tried || check.error) return say.findBetter;
    if (!judged) return say.checking;
    return isRight ? say.wellDone(tried) : say.notYet(tried, lossText(judged));
  };
  const close = () => {
    retrying.value = undefined;
  };

  return (
    <Table>
      <Board
        {...now}
        legal={isRight ? [] : now.legal}
        marks={isShown ? { [verdict.best]: { spoken: say.best, text: "★", isBest: true } } : {}}
        onChoose={(square) => setLast({ mistake, tried: square })}
      />
      <div class="panel">
        <h2>{say.mistakeNumber(index + 1, mistakes.length)}</h2>
        <div class="card status">
          <p role="status">
            <span class="faint">{say.played(say.color[verdict.color], verdict.square)}</span>{" "}
            <strong>{feedback()}</strong>
          </p>
          {check.isRunning && <DownloadProgress />}
        </div>
        <div class="row">
          <Action onClick={!isRight && (() => setLast({ mistake, isShown: true }))}>
            {say.showAnswer}
          </Action>
          <Action
            isMain={isRight}
            onClick={index + 1 < mistakes.length && (() => retry(mistakes, index + 1))}
          >
            {say.nextMistake}
          </Action>
          <Action onClick={close}>{say.done}</Action>
        </div>
        <Failure tasks={[check]} />
      </div>
    </Table>
  );
}
