import type { KnownMove } from "reversi-wasm";
import { scoreText } from "../board/news";
import { Action } from "../controls/Action";
import { engine, useTask } from "../engine";
import { FilePicker } from "../files/FilePicker";
import { addGames, collectionVersion, forgetGames } from "../files/opening";
import { lengthOf, replay } from "../state/games";
import { startMatch } from "../state/match";
import { state } from "../state/store";
import { tryMoves } from "../state/study";
import { words } from "../words";

/** The book's moves, and those of the visitor's own files. */
export function Openings() {
  const [{ game }, say] = [state.value.study, words.value];
  const now = replay(game);
  const { value: known } = useTask(`${collectionVersion.value} ${game}`, (signal) =>
    engine.explore(game, { signal }),
  );
  const hasGames = (known?.allGames ?? 0) > 0;
  const practise = () => {
    const { side } = state.peek().match;
    startMatch(game, { dealt: lengthOf(game), side: side === "both" ? now.turn : side });
  };

  return (
    <div class="scrolls">
      {now.opening && (
        <div class="heading">
          <strong>{now.opening}</strong>
          <Action onClick={!now.isOver && practise}>{say.playOpening}</Action>
        </div>
      )}
      {known?.moves.length === 0 && <p class="faint">{say.outOfBook}</p>}
      {known && known.moves.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>{say.move}</th>
              <th>{say.book}</th>
              {hasGames && <th>{say.games}</th>}
              {hasGames && <th>{say.results}</th>}
            </tr>
          </thead>
          <tbody>
            {known.moves.map((move) => (
              <tr key={move.square}>
                <td>
                  <button
                    type="button"
                    class={`move ${now.turn}`}
                    onClick={() => tryMoves(move.square)}
                  >
                    {move.square} <span class="faint">{move.opening}</span>
                  </button>
                </td>
                <td>{move.score !== undefined && scoreText(move.score, false)}</td>
                {hasGames && <td>{move.games}</td>}
                {hasGames && <td>{shares(move)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p role="status" class="faint">
        {known && (hasGames ? say.gamesHere(known.games, known.allGames) : say.dropGames)}
      </p>
      <div class="row">
        <FilePicker label={say.addGames} onPick={addGames} />
        {hasGames && <Action onClick={forgetGames}>{say.forgetGames}</Action>}
      </div>
    </div>
  );
}

function shares({ blackWins, draws, whiteWins }: KnownMove): string {
  const counts = [blackWins, draws, whiteWins];
  const decided = blackWins + draws + whiteWins;
  return decided > 0 ? counts.map((count) => Math.round((100 * count) / decided)).join(" / ") : "";
}
