import { Action } from "../controls/Action";
import { show } from "../state/dialog";
import { replay } from "../state/lines";
import { resume } from "../state/match";
import { type Game, isMatch, shownOf } from "../state/model";
import { deleteGame, state } from "../state/store";
import { study } from "../state/study";
import { words } from "../words";
import { factsOf, hasWords, outcomeOf, titleOf } from "./describe";
import { PAGE_LENGTH, Pages, useSkip } from "./Pages";

function open(game: Game): void {
  const now = state.peek();
  if (isMatch(game) && !replay(game.play.game).isOver) resume(game);
  else study(game, "moves", now.studying === game.id ? shownOf(now) : game.shown);
}

interface Props {
  search: string;
  onSearch: (search: string) => void;
}

/** Every game that the visitor has played or opened, the latest first. */
export function OwnGames({ search, onSearch }: Props) {
  const say = words.value;
  const games = [...state.value.games.values()].sort((one, other) => other.changed - one.changed);
  const [wanted, setSkip] = useSkip(search);
  const found = games
    .map((game) => ({
      game,
      title: titleOf(game, say),
      outcome: outcomeOf(game, say),
      facts: factsOf(game, say),
    }))
    .filter(({ title, outcome, facts }) => hasWords(`${title} ${outcome} ${facts}`, search));
  // The last game of the last page may have been deleted.
  const skip = wanted < found.length ? wanted : Math.max(wanted - PAGE_LENGTH, 0);

  return (
    <>
      <div class="row">
        <Action isMain onClick={() => show({ kind: "new" })}>
          {say.newGame}
        </Action>
        <Action onClick={() => show({ kind: "open" })}>{say.open}</Action>
        <Action onClick={games.length > 0 && (() => show({ kind: "exportAll", games }))}>
          {say.exportAll}
        </Action>
      </div>
      {games.length === 0 ? (
        <p class="faint">{say.noGames}</p>
      ) : (
        <>
          <label>
            {say.searchGames}
            <input
              type="search"
              value={search}
              onInput={(event) => onSearch(event.currentTarget.value)}
            />
          </label>
          <Pages skip={skip} matches={found.length} onSkip={setSkip} />
        </>
      )}
      <ul class="games">
        {found.slice(skip, skip + PAGE_LENGTH).map(({ game, title, outcome, facts }) => (
          <li key={game.id}>
            <Action onClick={() => open(game)}>
              <bdi class="title">{title}</bdi> <bdi>{outcome}</bdi> <bdi class="faint">{facts}</bdi>
            </Action>
            <Action
              label={`${say.delete}: ${title}`}
              onClick={() =>
                show({
                  kind: "delete",
                  name: `${title} · ${facts}`,
                  run: () => deleteGame(game.id),
                })
              }
            >
              ×
            </Action>
          </li>
        ))}
      </ul>
    </>
  );
}
