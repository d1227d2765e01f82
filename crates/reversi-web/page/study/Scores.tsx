import type { Analysis, Snapshot } from "reversi-wasm";
import type { Mark } from "../board/Board";
import { scoreText } from "../board/news";
import { DownloadProgress } from "../controls/Progress";
import type { Task } from "../engine";
import { change, state } from "../state/store";
import { tryMoves } from "../state/study";
import { words } from "../words";
import type { Words } from "../words/en";

export function marksOf(analysis: Analysis | undefined, say: Words): Record<string, Mark> {
  const moves = analysis?.moves ?? [];
  const marks = moves.map(({ square, score, isExact }): [string, Mark] => {
    const [text, isBest] = [scoreText(score, isExact), score === moves[0]?.score];
    const spoken = `${text} ${isExact ? say.exact : say.estimate}${isBest ? `, ${say.best}` : ""}`;
    return [square, { text, spoken, isExact, isBest }];
  });
  return Object.fromEntries(marks);
}

interface Props {
  now: Snapshot;
  analysis: Task<Analysis>;
}

/** The engine's switch, its score and its best line. */
export function Scores({ now, analysis }: Props) {
  const [{ showsScores }, say] = [state.value, words.value];
  const best = analysis.value?.moves[0];
  const squares = best?.line.filter((move) => move !== "pass") ?? [];
  return (
    <div class="card scores">
      <div class="heading">
        {best ? (
          <p>
            <strong>
              {say.color[now.turn]} {scoreText(best.score, best.isExact)}
            </strong>{" "}
            <span class="faint">{best.isExact ? say.exact : say.estimateAt(best.depth)}</span>
          </p>
        ) : (
          <div>
            <DownloadProgress />
          </div>
        )}
        <label>
          <input
            type="checkbox"
            checked={showsScores}
            onChange={() => change({ showsScores: !showsScores })}
          />{" "}
          {say.showScores}
        </label>
      </div>
      {best && (
        <button type="button" class="line" onClick={() => tryMoves(...squares)}>
          <span class="unseen">{say.bestLine}: </span>
          {best.line.map((move) => (move === "pass" ? say.pass : move)).join(" ")}
        </button>
      )}
    </div>
  );
}
