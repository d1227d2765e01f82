import { useState } from "preact/hooks";
import type { Verdict } from "reversi-wasm";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { after, lengthOf, replay } from "../state/games";
import { words } from "../words";
import { lossText } from "./Review";

/** A move that loses less than this is as good as the best, as far as a person can tell. */
const GOOD_ENOUGH_DISCS = 2;

export interface Mistake {
  /** The game before it. */
  game: string;
  verdict: Verdict;
}

/** Sets each of one side's mistakes as a problem. */
export function Retry({ mistakes, onClose }: { mistakes: Mistake[]; onClose: () => void }) {
  const say = words.value;
  const [{ index, tried, isShown }, setAttempt] = useState<{
    index: number;
    tried?: string;
    isShown?: boolean;
  }>({ index: 0 });
  const { game, verdict } = mistakes[index] as Mistake;
  const attempt = tried && after(game, tried);
  const check = useTask(attempt, async (signal) => {
    const [found] = await engine.review(attempt ?? "", { from: lengthOf(game), signal });
    return found;
  });
  const judged = check.value;
  const isRight = judged !== undefined && judged.loss < GOOD_ENOUGH_DISCS;
  const now = replay(isRight && attempt ? attempt : game);

  const feedback = () => {
    if (isShown) return say.wasBetter(verdict.best, lossText(verdict));
    if (!tried) return say.findBetter;
    if (!judged) return say.checking;
    return isRight ? say.wellDone(tried) : say.notYet(tried, lossText(judged));
  };
  const isLast = index + 1 === mistakes.length;

  return (
    <Table>
      <Board
        {...now}
        legal={isRight ? [] : now.legal}
        marks={isShown ? { [verdict.best]: { spoken: say.best, text: "★", isBest: true } } : {}}
        onChoose={(square) => setAttempt({ index, tried: square })}
      />
      <div class="panel">
        <h2>{say.mistakeNumber(index + 1, mistakes.length)}</h2>
        <p role="status" class="card status">
          <span class="faint">{say.played(say.color[verdict.color], verdict.square)}</span>{" "}
          <strong>{feedback()}</strong>
        </p>
        <Failure tasks={[check]} />
        <div class="row">
          <Action onClick={!isRight && (() => setAttempt({ index, isShown: true }))}>
            {say.showAnswer}
          </Action>
          <Action isMain={isRight} onClick={!isLast && (() => setAttempt({ index: index + 1 }))}>
            {say.nextMistake}
          </Action>
          <Action onClick={onClose}>{say.done}</Action>
        </div>
      </div>
    </Table>
  );
}
