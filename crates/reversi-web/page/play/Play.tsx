import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { MoveList } from "../board/MoveList";
import { lastMoves, namesOf, ownResult, standing } from "../board/news";
import { Sides } from "../board/Sides";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { DownloadProgress } from "../controls/Progress";
import { engine, tryAgain, useTask } from "../engine";
import { show } from "../state/dialog";
import { cut, replay } from "../state/lines";
import { isPerson, playMove, redone, resume, startMatch, undone } from "../state/match";
import { playing } from "../state/model";
import { state } from "../state/store";
import { study } from "../state/study";
import { isPlayedElsewhere } from "../storage/games";
import { words } from "../words";

/** An instant reply would hide what the last move flipped, or that there was a pass. */
const PAUSE_MILLISECONDS = { afterMove: 500, afterPass: 1800 };
const HINT_SECONDS = 0.5;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function Play() {
  const [match, say] = [playing(state.value), words.value];
  const { game, level, side } = match.play;
  const now = replay(game);
  const isChoosing = !now.isOver && isPerson(match.play, now.turn);
  const isComputersTurn = !now.isOver && !isChoosing && !isPlayedElsewhere.value;
  const turn = `${match.id} ${game}`;

  const reply = useTask(isComputersTurn ? turn : undefined, async (signal) => {
    const waiting = pause(PAUSE_MILLISECONDS[now.passed ? "afterPass" : "afterMove"]);
    const [square] = await Promise.all([engine.choose(game, level, { signal }), waiting]);
    const { id, play } = playing(state.peek());
    if (!signal.aborted && `${id} ${play.game}` === turn) playMove(square);
  });

  const [hinted, setHinted] = useState<string>();
  useLayoutEffect(() => setHinted(undefined), [turn]);
  const hint = useTask(isChoosing && hinted === turn ? turn : undefined, async (signal) => {
    const { moves } = await engine.analyze(game, { moves: 1, seconds: HINT_SECONDS, signal });
    return moves[0]?.square;
  });

  const prompt = () => {
    if (hint.value) return say.tryThis(hint.value);
    if (reply.isRunning) return say.thinking(say.color[now.turn]);
    if (side === "both") return standing(now, say);
    return now.isOver ? ownResult(now, side, say) : isChoosing ? say.yourMove : standing(now, say);
  };
  const pass =
    now.passed && (now.passed === side ? say.youPassed : say.passed(say.color[now.passed]));
  const isNearPass = !now.isOver && (now.passed || now.moves.at(-2)?.forcesPass);
  const going = (to: string | undefined) => to !== undefined && (() => resume(match, to));

  return (
    <Table>
      <Board
        {...now}
        legal={isChoosing ? now.legal : []}
        marks={hint.value ? { [hint.value]: { spoken: say.hint, text: "★", isBest: true } } : {}}
        banner={now.isOver ? prompt() : pass}
        onChoose={playMove}
      />
      <div class="panel">
        <Sides now={now} names={namesOf(match, say)} />
        <div class="row">
          <Action onClick={going(undone(match))}>{say.undo}</Action>
          <Action onClick={going(redone(match))}>{say.redo}</Action>
          <Action onClick={isChoosing && (hint.error ? tryAgain : () => setHinted(turn))}>
            {say.hint}
          </Action>
          <Action onClick={() => show({ kind: "new" })}>{say.newGame}</Action>
        </div>
        <div class={isNearPass ? "card status passed" : "card status"}>
          <p role="status">
            <span class="faint">{lastMoves(now, say)}</span> <strong>{prompt()}</strong>
          </p>
          {(reply.isRunning || hint.isRunning) && <DownloadProgress />}
          {now.isOver && (
            <div class="row">
              <Action onClick={() => startMatch(cut(game, match.dealt), match.play)}>
                {say.playAgain}
              </Action>
              <Action isMain onClick={() => study(match, "review", game)}>
                {say.reviewGame}
              </Action>
            </div>
          )}
        </div>
        <Failure tasks={[reply, hint]} />
        <div class="card grows">
          <p class="faint news">{now.opening ? say.opening(now.opening) : say.panel.moves}</p>
          <MoveList
            lines={[game]}
            current={game}
            onChoose={(shown) => study(match, "moves", shown)}
          />
        </div>
      </div>
    </Table>
  );
}
