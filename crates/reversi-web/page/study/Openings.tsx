import type { KnownMove } from "reversi-wasm";
import { scoreText } from "../board/news";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { FileProgress } from "../controls/Progress";
import { engine, useTask } from "../engine";
import { FilePicker } from "../files/FilePicker";
import { openFiles } from "../files/opening";
import { Filters, usableFilter } from "../library/Filters";
import { lengthOf, namedPart, replay } from "../state/lines";
import { startMatch } from "../state/match";
import { currentLine, shownOf } from "../state/model";
import { state } from "../state/store";
import { tryMoves } from "../state/study";
import { files, filesVersion, loadFiles } from "../storage/files";
import { words } from "../words";

/** The book's moves, and those of the visitor's own files. */
export function Openings() {
  const [game, say] = [shownOf(state.value), words.value];
  const now = replay(game);
  const played = replay(currentLine(state.value)).moves[lengthOf(game)]?.square;
  const filter = usableFilter();
  const exploring = useTask(JSON.stringify([filesVersion.value, game, filter]), async (signal) => {
    await loadFiles();
    return engine.explore(game, { filter, signal });
  });
  const known = exploring.value;
  const hasGames = files.value.some(({ games }) => games > 0);
  const practise = () => {
    const [{ level, side }, opening] = [state.peek(), namedPart(game)];
    startMatch(opening, { level, side: side === "both" ? replay(opening).turn : side });
  };

  const row = (move: KnownMove) => {
    const squares = [move.square, ...move.mirrors];
    const square = squares.find((square) => square === played) ?? move.square;
    const mirrors = squares.filter((other) => other !== square);
    return (
      <tr key={move.square}>
        <td>
          <button
            type="button"
            class={`move ${now.turn}`}
            aria-current={square === played}
            onClick={() => tryMoves(square)}
          >
            {square} {square === played && `(${say.wasPlayed}) `}
            <span class="faint">
              {[mirrors.length > 0 && `= ${mirrors.join(", ")}`, move.opening]
                .filter(Boolean)
                .join(" · ")}
            </span>
          </button>
        </td>
        <td>{move.score !== undefined && scoreText(move.score, false)}</td>
        {hasGames && <td>{say.number(move.games)}</td>}
        {hasGames && <td>{shares(move)}</td>}
      </tr>
    );
  };

  return (
    <div class="scrolls stack">
      {now.opening && (
        <div class="heading">
          <strong>{now.opening}</strong>
          <Action onClick={practise}>{say.playOpening}</Action>
        </div>
      )}
      <FileProgress />
      <Failure tasks={[exploring]} />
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
          <tbody>{known.moves.map(row)}</tbody>
        </table>
      )}
      {known?.moves.some(({ mirrors }) => mirrors.length > 0) && (
        <p class="faint news">{say.mirrored}</p>
      )}
      <p role="status" class="faint news">
        {known && (hasGames ? say.gamesHere(known.games, known.allGames) : say.dropGames)}
      </p>
      {hasGames && <Filters />}
      <FilePicker label={say.addFiles} onPick={openFiles} />
    </div>
  );
}

function shares({ blackWins, draws, whiteWins }: KnownMove): string {
  const counts = [blackWins, draws, whiteWins];
  const decided = blackWins + draws + whiteWins;
  return decided > 0 ? counts.map((count) => Math.round((100 * count) / decided)).join(" / ") : "";
}
