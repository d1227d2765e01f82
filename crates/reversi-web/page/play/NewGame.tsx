import { useState } from "preact/hooks";
import type { Level } from "reversi-wasm";
import { levelName } from "../board/news";
import { Action } from "../controls/Action";
import { Choices } from "../controls/Choices";
import { show } from "../state/dialog";
import { replay, rules } from "../state/lines";
import { startMatch } from "../state/match";
import type { Play } from "../state/model";
import { state } from "../state/store";
import { words } from "../words";

const RANDOM = "random";

/** The opponent, the visitor's colour and the start, which may be a `position` from the analysis. */
export function NewGame({ position }: { position?: string }) {
  const [last, say] = [state.peek(), words.value];
  const [level, setLevel] = useState(last.level);
  const [side, setSide] = useState(
    position === undefined || last.side === "both" ? last.side : replay(position).turn,
  );
  const [start, setStart] = useState(position ?? "");
  const { easy, medium, hard, expert } = say.level;
  const openings = rules.openings.toSorted((one, other) => one.name.localeCompare(other.name));
  const begin = () => {
    show(undefined);
    startMatch(start === RANDOM ? rules.evenOpening() : start, { level, side });
  };

  return (
    <>
      <Choices<Play["side"]>
        label={say.youPlay}
        options={{ ...say.color, both: say.twoPeople }}
        chosen={side}
        onChoose={setSide}
      />
      <fieldset class="stack" disabled={side === "both"}>
        <Choices<Level>
          label={say.opponent}
          options={{ easy, medium, hard, expert }}
          chosen={level}
          onChoose={setLevel}
        />
        <label class="field">
          <span>{say.allLevels}</span>
          <select value={level} onChange={(event) => setLevel(event.currentTarget.value as Level)}>
            {rules.levels.map((name) => (
              <option key={name} value={name}>
                {levelName(name, say)}
              </option>
            ))}
          </select>
        </label>
      </fieldset>
      <label class="field">
        <span>{say.startFrom}</span>
        <select value={start} onChange={(event) => setStart(event.currentTarget.value)}>
          {position && <option value={position}>{say.thisPosition}</option>}
          <option value="">{say.standardStart}</option>
          <option value={RANDOM}>{say.evenOpening}</option>
          <optgroup label={say.namedOpenings}>
            {openings.map(({ name, game }) => (
              <option key={name} value={game}>
                {name}
              </option>
            ))}
          </optgroup>
        </select>
      </label>
      <Action isMain onClick={begin}>
        {say.start}
      </Action>
    </>
  );
}
