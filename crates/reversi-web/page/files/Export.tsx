import { useState } from "preact/hooks";
import type { Format, GameRecord } from "reversi-wasm";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { currentLine, type Game, shownOf, studying } from "../state/model";
import { state } from "../state/store";
import { words } from "../words";
import { recordsOf } from "./records";

const EXTENSIONS: Record<Format, string> = {
  transcript: "txt",
  board: "txt",
  obf: "obf",
  pgn: "pgn",
  ggf: "ggf",
  sgf: "sgf",
  json: "json",
};

/** A format without names or variations gets what is on the board. The others get the whole game. */
function recordsOnBoard(format: Format): GameRecord[] {
  const records = recordsOf(studying(state.value));
  if (!["transcript", "board", "obf"].includes(format)) return records;
  const game = (format === "transcript" ? currentLine : shownOf)(state.value);
  return [game === records[0].game ? records[0] : { game }];
}

async function write(records: GameRecord[], format: Format): Promise<[string, string[]]> {
  const texts = await Promise.all(records.map((record) => engine.write(record, format)));
  const lists = await Promise.all(records.map((record) => engine.leftOut(record, format)));
  // A blank line keeps a transcript from being read as the rest of the one above.
  const text = texts.join(format === "pgn" || format === "transcript" ? "\n\n" : "\n");
  return [text, [...new Set(lists.flatMap((list) => list.split(", ")))].filter(Boolean)];
}

/** Writes `all` of some games, or else the one on the analysis board. */
export function Export({ all }: { all?: Game[] }) {
  const say = words.value;
  const [format, setFormat] = useState<Format>(all ? "json" : "pgn");
  const [news, setNews] = useState("");
  const writing = useTask(format, () =>
    write(all?.flatMap(recordsOf) ?? recordsOnBoard(format), format),
  );
  const [text, leftOut = []] = writing.value ?? [];

  // Over plain HTTP there is no clipboard at all.
  const copy = (copied: string) => async () => {
    try {
      await navigator.clipboard.writeText(copied);
      setNews(say.copied);
    } catch {
      setNews(say.cannotCopy);
    }
  };
  const download = () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([`${text}\n`], { type: "application/octet-stream" }));
    link.download = `reversi.${EXTENSIONS[format]}`;
    link.click();
  };

  return (
    <>
      <label class="field">
        <span>{say.format}</span>
        <select value={format} onChange={(event) => setFormat(event.currentTarget.value as Format)}>
          {Object.keys(EXTENSIONS).map((name) => (
            <option key={name} value={name}>
              {name === "transcript"
                ? say.panel.moves
                : name === "board"
                  ? say.board
                  : name.toUpperCase()}
            </option>
          ))}
        </select>
      </label>
      <textarea rows={8} readOnly aria-label={say.dialog.export} value={text ?? ""} />
      {leftOut.length > 0 && <p class="faint">{say.leftOut(leftOut)}</p>}
      <Failure tasks={[writing]} />
      <div class="row">
        {!all && <Action onClick={copy(location.href)}>{say.copyLink}</Action>}
        <Action onClick={text !== undefined && copy(text)}>{say.copy}</Action>
        <Action isMain onClick={text !== undefined && download}>
          {say.download}
        </Action>
      </div>
      <p role="status" class="faint">
        {news}
      </p>
    </>
  );
}
