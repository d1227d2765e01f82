import { useState } from "preact/hooks";
import { Choices } from "../controls/Choices";
import type { SHELVES } from "../state/fields";
import { change } from "../state/store";
import { words } from "../words";
import { Files } from "./Files";
import { OwnGames } from "./OwnGames";
import { Summary } from "./Summary";

type Shelf = (typeof SHELVES)[number];

export function Library({ shelf }: { shelf: Shelf }) {
  const say = words.value;
  const [search, setSearch] = useState("");
  return (
    <main class="library stack">
      <Choices<Shelf>
        kind="tabs"
        label={say.section.games}
        options={say.shelf}
        chosen={shelf}
        onChoose={(view) => change({ view })}
      />
      {shelf === "games" && <OwnGames search={search} onSearch={setSearch} />}
      {shelf === "summary" && <Summary />}
      {shelf === "files" && <Files />}
    </main>
  );
}
