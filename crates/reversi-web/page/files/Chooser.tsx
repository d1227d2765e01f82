import { useState } from "preact/hooks";
import type { GameRecord } from "reversi-wasm";
import { Action } from "../controls/Action";
import { words } from "../words";
import { openRecord } from "./opening";

/** A year of tournaments has thousands of games, which are too many to draw. */
const MOST_SHOWN = 100;

export function Chooser({ records }: { records: GameRecord[] }) {
  const say = words.value;
  const [search, setSearch] = useState("");
  const wanted = search.toLowerCase().split(" ");
  const found = records
    .map((record, index) => ({
      record,
      title: `${index + 1}. ${record.black ?? say.color.black} – ${record.white ?? say.color.white}`,
      about:
        [record.result, record.event, record.date].filter(Boolean).join(", ") ||
        record.game.slice(0, 24),
    }))
    .filter(({ title, about }) =>
      wanted.every((word) => `${title} ${about}`.toLowerCase().includes(word)),
    );

  return (
    <>
      <label>
        {say.searchGames}
        <input
          type="search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      </label>
      <p role="status" class="faint">
        {say.showing(Math.min(found.length, MOST_SHOWN), records.length)}
      </p>
      <ul class="games">
        {found.slice(0, MOST_SHOWN).map(({ record, title, about }) => (
          <li key={title}>
            <Action onClick={() => openRecord(record)}>
              <bdi>{title}</bdi>
              <bdi class="faint">{about}</bdi>
            </Action>
          </li>
        ))}
      </ul>
    </>
  );
}
