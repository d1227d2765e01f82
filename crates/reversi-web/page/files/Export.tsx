import { useState } from "preact/hooks";
import type { Format } from "reversi-wasm";
import { Action } from "../controls/Action";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { currentLine } from "../state/model";
import { state } from "../state/store";
import { words } from "../words";

const EXTENSIONS: Record<Format, string> = {
  transcript: "txt",
  board: "txt",
  obf: "obf",
  pgn: "pgn",
  ggf: "ggf",
  sgf: "sgf",
  json: "json",
};

/** Writes the line that is on the board, or for a board string or OBF, the position. */
export function Export() {
  const [{ study }, say] = [state.value, words.value];
  const [format, setFormat] = useState<Format>("transcript");
  const [news, setNews] = useState("");
  const game = format === "board" || format === "obf" ? study.game : currentLine(study);
  const result = game === study.lines[0] ? study.about.result : undefined;
  const record = { ...study.about, game, result };
  const writing = useTask(`${format} ${game}`, () =>
    Promise.all([engine.write(record, format), engine.leftOut(record, format)]),
  );

  const [text, leftOut] = writing.value ?? [];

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
    link.href = `data:application/octet-stream,${encodeURIComponent(`${text}\n`)}`;
    link.download = `reversi.${EXTENSIONS[format]}`;
    link.click();
  };

  return (
    <>
      <label class="field">
        {say.format}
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
      {leftOut && <p class="faint">{say.leftOut(leftOut)}</p>}
      <Failure tasks={[writing]} isInDialog />
      <div class="row">
        <Action onClick={copy(location.href)}>{say.copyLink}</Action>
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
