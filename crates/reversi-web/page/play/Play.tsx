import { useLayoutEffect, useState } from "preact/hooks";
import { Board } from "../board/Board";
import { lastMoves, standing } from "../board/news";
import { Sides } from "../board/Sides";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { engine, isDownloading, useTask } from "../engine";
import { replay } from "../state/games";
import { changeMatch, isPerson, playMove, redone, startMatch, undone } from "../state/match";
import { state } from "../state/store";
import { studyMatch } from "../state/study";
import { words } from "../words";
import { levelName, Settings } from "./Settings";

/** An instant reply would hide what the last move flipped, or that there was a pass. */
const PAUSE_MILLISECONDS = { afterMove: 500, afterPass: 1400 };
const HINT_SECONDS = 0.5;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export function Play() {
  const [{ match }, say] = [state.value, words.value];
  const { game, level, side } = match;
  const now = replay(game);
  const isChoosing = !now.isOver && isPerson(match, now.turn);
  const isComputersTurn = !now.isOver && !isChoosing;

  const reply = useTask(isComputersTurn ? `${level} ${game}` : undefined, async (signal) => {
    const waiting = pause(PAUSE_MILLISECONDS[now.passed ? "afterPass" : "afterMove"]);
    const [square] = await Promise.all([engine.choose(game, level, { signal }), waiting]);
    if (!signal.aborted && state.peek().match.game === game) playMove(square);
  });

  const [hinted, setHinted] = useState<string>();
  useLayoutEffect(() => setHinted(undefined), [game]);
  const hint = useTask(isChoosing && hinted === game ? game : undefined, async (signal) => {
    const { moves } = await engine.analyze(game, { moves: 1, seconds: HINT_SECONDS, signal });
    return moves[0]?.square;
  });

  const prompt = () => {
    if ((reply.isRunning || hint.isRunning) && isDownloading.value) return say.downloading;
    if (hint.value) return say.tryThis(hint.value);
    if (reply.isRunning) return say.thinking(say.color[now.turn]);
    return isChoosing && side !== "both" ? say.yourMove : standing(now, say);
  };
  const nameOf = (color: "black" | "white") =>
    side === "both" ? undefined : side === color ? say.you : levelName(level, say);
  const going = (to: string | undefined) => to !== undefined && (() => changeMatch({ game: to }));

  return (
    <Table>
      <Board
        {...now}
        legal={isChoosing ? now.legal : []}
        marks={hint.value ? { [hint.value]: { spoken: say.hint, text: "★", isBest: true } } : {}}
        onChoose={playMove}
      />
      <div class="panel">
        <Sides now={now} names={{ black: nameOf("black"), white: nameOf("white") }} />
        <div class="card status">
          <p role="status">
            <span class="faint">{lastMoves(now, say)}</span> <strong>{prompt()}</strong>
          </p>
          {now.opening && <p class="faint news">{say.opening(now.opening)}</p>}
          <Failure tasks={[reply, hint]} />
          {now.isOver && (
            <Action isMain onClick={() => studyMatch("review")}>
              {say.reviewGame}
            </Action>
          )}
        </div>
        <div class="row">
          <Action onClick={going(undone(match))}>{say.undo}</Action>
          <Action onClick={going(redone(match))}>{say.redo}</Action>
          <Action onClick={isChoosing && (() => setHinted(game))}>{say.hint}</Action>
          <Action onClick={() => startMatch("")}>{say.newGame}</Action>
        </div>
        <Settings />
      </div>
    </Table>
  );
}
