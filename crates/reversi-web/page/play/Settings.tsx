import type { Level } from "reversi-wasm";
import { Choices } from "../controls/Choices";
import { lengthOf, rules } from "../state/games";
import { changeMatch, startMatch } from "../state/match";
import type { Match } from "../state/model";
import { state } from "../state/store";
import { words } from "../words";
import type { Words } from "../words/en";

export function levelName(level: Level, say: Words): string {
  return level in say.level ? say.level[level as keyof Words["level"]] : say.rung(level);
}

/** The opponent, the visitor's colour and the opening. */
export function Settings() {
  const [{ level, side }, say] = [state.value.match, words.value];
  const { easy, medium, hard } = say.level;
  const openings = rules.openings.toSorted((one, other) => one.name.localeCompare(other.name));
  return (
    <>
      {side !== "both" && (
        <Choices<Level>
          label={say.opponent}
          options={{ easy, medium, hard }}
          chosen={level}
          onChoose={(level) => changeMatch({ level })}
        />
      )}
      <Choices<Match["side"]>
        label={say.youPlay}
        options={{ ...say.color, both: say.twoPeople }}
        chosen={side}
        onChoose={(side) => changeMatch({ side })}
      />
      <label class="field">
        {say.allLevels}
        <select
          value={level}
          onChange={(event) => changeMatch({ level: event.currentTarget.value as Level })}
        >
          {rules.levels.map((name) => (
            <option key={name} value={name}>
              {levelName(name, say)}
            </option>
          ))}
        </select>
      </label>
      <form
        class="field"
        onSubmit={(event) => {
          event.preventDefault();
          const game = String(new FormData(event.currentTarget).get("opening"));
          startMatch(game, { dealt: lengthOf(game) });
        }}
      >
        <label for="opening">{say.practise}</label>
        <select id="opening" name="opening">
          {openings.map(({ name, game }) => (
            <option key={name} value={game}>
              {name}
            </option>
          ))}
        </select>
        <button type="submit">{say.start}</button>
      </form>
    </>
  );
}
