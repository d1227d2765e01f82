import type { Color, Filter } from "reversi-wasm";
import { filter } from "../storage/files";
import { words } from "../words";

const YEARS = /^\s*\d{4}(-(\d{4})?)?(,\s*\d{4}(-(\d{4})?)?)*\s*$/;

function areYears(text: string): boolean {
  const isBackwards = [...text.matchAll(/(\d{4})-(\d{4})/g)].some(
    ([, from, to]) => Number(from) > Number(to),
  );
  return YEARS.test(text) && !isBackwards && !/\b0/.test(text);
}

/** The visitor's filter, without years that are only half typed. */
export function usableFilter(): Filter {
  const { years = "" } = filter.value;
  return { ...filter.value, years: areYears(years) ? years.replaceAll(" ", "") : undefined };
}

/** Which games of the files count, in the list and in the explorer alike. */
export function Filters() {
  const [now, say] = [filter.value, words.value];
  const set = (part: Filter) => {
    filter.value = { ...now, ...part };
  };
  const field = (key: "player" | "event" | "years") => (
    <label>
      {say.filter[key]}
      <input
        type="search"
        value={now[key] ?? ""}
        onInput={(event) => set({ [key]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <div class="filters">
      {field("player")}
      <label>
        {say.filter.color}
        <select
          value={now.color ?? ""}
          disabled={!now.player}
          onChange={(event) =>
            set({ color: (event.currentTarget.value || undefined) as Color | undefined })
          }
        >
          <option value="">{say.eitherColor}</option>
          <option value="black">{say.color.black}</option>
          <option value="white">{say.color.white}</option>
        </select>
      </label>
      {field("event")}
      {field("years")}
      {now.years && !areYears(now.years) && <p class="faint news">{say.yearsHelp}</p>}
    </div>
  );
}
