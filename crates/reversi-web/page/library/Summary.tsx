import { useState } from "preact/hooks";
import type { Color, Losses } from "reversi-wasm";
import { Move } from "../board/MoveList";
import { lossText } from "../board/news";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { after } from "../state/lines";
import type { Game } from "../state/model";
import { state } from "../state/store";
import { retry } from "../state/study";
import { loadReviews, mistakesOf, movesToReview, verdictsOf, worstFirst } from "../storage/reviews";
import { words } from "../words";
import { hasWords } from "./describe";

const MOST_OPENINGS = 5;
const MOST_MISTAKES = 10;

/** The visitor's side against the computer, or else the one that has their name. */
function ownColor({ play, about }: Game, name: string): Color | undefined {
  if (play) return play.side === "both" ? undefined : play.side;
  const isNamed = (color: Color) => name.trim() !== "" && hasWords(about[color] ?? "", name);
  return (["black", "white"] as const).find(isNamed);
}

async function sumUp(games: Game[], name: string) {
  const own = games.filter((game) => ownColor(game, name));
  await loadReviews(own);
  const reviewed = own
    .map((game) => ({ game, color: ownColor(game, name), verdicts: verdictsOf(game) }))
    .filter(({ game, verdicts }) => verdicts.length > 0 && verdicts.length === movesToReview(game));
  if (reviewed.length === 0) return undefined;
  const mistakes = reviewed.flatMap(({ game, color }) =>
    mistakesOf(game).filter(({ verdict }) => verdict.color === color),
  );
  const summary = await engine.summarize(reviewed.map((it) => ({ ...it, game: it.game.lines[0] })));
  return { summary, mistakes: worstFirst(mistakes) };
}

/** Where the visitor loses discs, and their own mistakes as problems. */
export function Summary() {
  const say = words.value;
  const [name, setName] = useState("");
  const games = [...state.value.games.values()];
  const task = useTask(`${games.length} ${name}`, () => sumUp(games, name));
  const { summary, mistakes = [] } = task.value ?? {};
  const row = (label: string, losses: Losses) =>
    losses.games > 0 && (
      <tr key={label}>
        <th scope="row">{label}</th>
        <td>{losses.games}</td>
        <td>{losses.mistakes}</td>
        <td>{lossText({ loss: losses.perGame, isExact: false })}</td>
      </tr>
    );

  return (
    <>
      {games.some(({ about }) => about.black ?? about.white) && (
        <label>
          {say.ownName}
          <input
            type="search"
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
      )}
      <Failure tasks={[task]} />
      {!summary && !task.isRunning && !task.error && <p class="faint">{say.noReviews}</p>}
      {summary && (
        <table class="card summary">
          <thead>
            <tr>
              <th>{say.yourMoves}</th>
              <th>{say.games}</th>
              <th>{say.mistakes}</th>
              <th>{say.lostPerGame}</th>
            </tr>
          </thead>
          <tbody>{row(say.allMoves, summary.total)}</tbody>
          <tbody>
            {(["opening", "midgame", "endgame"] as const).map((phase) =>
              row(say.phase[phase], summary[phase]),
            )}
          </tbody>
          <tbody>
            {(["black", "white"] as const).map((color) => row(say.asColor[color], summary[color]))}
          </tbody>
          <tbody>
            {summary.openings.slice(0, MOST_OPENINGS).map(([name, losses]) => row(name, losses))}
          </tbody>
        </table>
      )}
      {mistakes.length > 0 && (
        <>
          <div class="heading">
            <h2>{say.worstMoves}</h2>
            <Action isMain onClick={() => retry(mistakes, 0)}>
              {say.retryMistakes}
            </Action>
          </div>
          <div class="card columns">
            {mistakes.slice(0, MOST_MISTAKES).map(({ id, before, verdict }, index) => (
              <Move
                key={id + before}
                game={after(before, verdict.square)}
                verdict={verdict}
                onClick={() => retry(mistakes, index)}
              />
            ))}
          </div>
        </>
      )}
    </>
  );
}
