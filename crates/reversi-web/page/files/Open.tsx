import { useState } from "preact/hooks";
import { Action } from "../controls/Action";
import { Told } from "../controls/NoticeBar";
import { FileProgress } from "../controls/Progress";
import { show } from "../state/dialog";
import { type Game, gameOf, playing } from "../state/model";
import type { Notice } from "../state/notice";
import { state } from "../state/store";
import { study } from "../state/study";
import { words } from "../words";
import { FilePicker } from "./FilePicker";
import { openFiles, openText } from "./opening";

/** The `problem` of the last try is shown here, since the dialog covers the page. */
export function Open({ problem }: { problem?: Notice }) {
  const [match, say] = [playing(state.value), words.value];
  const [text, setText] = useState("");
  const opening = (game: Game, shown: string) => () => {
    show(undefined);
    study(game, "moves", shown);
  };
  return (
    <>
      {problem && (
        <div role="alert" class="problem">
          <Told notice={problem} />
        </div>
      )}
      <label>
        {say.pasteHere}
        <textarea
          rows={4}
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <div class="row">
        <FilePicker label={say.chooseFile} onPick={openFiles} />
        <Action isMain onClick={() => openText(text)}>
          {say.open}
        </Action>
      </div>
      <div class="row">
        <Action onClick={opening(gameOf(""), "")}>{say.standardStart}</Action>
        <Action onClick={state.value.games.has(match.id) && opening(match, match.play.game)}>
          {say.gameInPlay}
        </Action>
      </div>
      <FileProgress />
    </>
  );
}
