import { useRef, useState } from "preact/hooks";
import type { Found } from "reversi-wasm";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { FileProgress } from "../controls/Progress";
import { engine, useTask } from "../engine";
import { FilePicker } from "../files/FilePicker";
import { openFiles, openRecord } from "../files/opening";
import { show } from "../state/dialog";
import { shownOf } from "../state/model";
import { state } from "../state/store";
import { files, filesVersion, holdsNames, loadFiles, removeFile } from "../storage/files";
import { words } from "../words";
import { pairing } from "./describe";
import { Filters, usableFilter } from "./Filters";
import { PAGE_LENGTH, Pages, useSkip } from "./Pages";

function FileList() {
  const [all, say] = [files.value, words.value];
  return (
    <details>
      <summary>
        {say.fileCount(
          all.length,
          all.reduce((sum, { games }) => sum + games, 0),
        )}
      </summary>
      <ul class="files">
        {all.map((file) => (
          <li key={file.id} class="heading">
            <p>
              <bdi>{file.name}</bdi>{" "}
              <span class="faint">
                {holdsNames(file) ? say.namesFile : say.gameCount(file.games)}
              </span>
            </p>
            <Action
              label={`${say.delete}: ${file.name}`}
              onClick={() => show({ kind: "delete", name: file.name, run: () => removeFile(file) })}
            >
              ×
            </Action>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The visitor's files, and a search of their games. */
export function Files() {
  const [position, say] = [shownOf(state.value), words.value];
  const [mustReach, setMustReach] = useState(false);
  const filter = { ...usableFilter(), reaching: mustReach ? position : undefined };
  const search = JSON.stringify([filesVersion.value, filter]);
  const [skip, setSkip] = useSkip(search);
  const finding = useTask(`${skip} ${search}`, async (signal) => {
    await loadFiles();
    const isEmpty = files.peek().length === 0;
    return isEmpty
      ? undefined
      : { skip, ...(await engine.findGames(filter, { skip, count: PAGE_LENGTH, signal })) };
  });
  // The last list stays until the next is ready, so that typing does not make it flicker.
  const last = useRef<Found & { skip: number }>(undefined);
  if (!finding.isRunning) last.current = finding.value;
  const found = last.current;
  const has = (extension: string) =>
    files.value.some(({ name }) => name.toLowerCase().endsWith(extension));

  return (
    <>
      <div class="heading">
        <p class="faint">
          {has(".wtb") && !(has(".jou") && has(".trn")) ? say.lacksNames : say.aboutFiles}
        </p>
        <FilePicker label={say.addFiles} onPick={openFiles} />
      </div>
      {files.value.length > 0 && (
        <>
          <FileList />
          <Filters />
          {position !== "" && (
            <label>
              <input
                type="checkbox"
                checked={mustReach}
                onChange={() => setMustReach(!mustReach)}
              />{" "}
              {say.filter.reaching}
            </label>
          )}
        </>
      )}
      <FileProgress />
      <Failure tasks={[finding]} />
      {found && <Pages skip={found.skip} matches={found.matches} onSkip={setSkip} />}
      <ul class="games">
        {found?.records.map((record, index) => (
          <li key={index}>
            <Action onClick={() => openRecord(record)}>
              <bdi class="title">{pairing(record, say)}</bdi> <bdi>{record.result}</bdi>{" "}
              <bdi class="faint">
                {[record.date, record.event].filter(Boolean).join(" · ") ||
                  record.game.slice(0, 24)}
              </bdi>
            </Action>
          </li>
        ))}
      </ul>
    </>
  );
}
