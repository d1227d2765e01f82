import { useState } from "preact/hooks";
import { Action } from "../controls/Action";
import { replay } from "../state/games";
import { type Study, studyOf } from "../state/model";
import { state } from "../state/store";
import { openStudy } from "../state/study";
import { words } from "../words";
import { FilePicker } from "./FilePicker";
import { dialog, openGames } from "./opening";

export function Open() {
  const [{ recent, match }, say] = [state.value, words.value];
  const [text, setText] = useState("");
  const choice = (study: Study, name: string) => {
    const { moves, black, white, opening } = replay(study.lines[0]);
    const open = () => {
      dialog.value = undefined;
      openStudy(study);
    };
    return (
      <li key={name + study.lines.join()}>
        <Action onClick={open}>
          <bdi>{name}</bdi>
          <span class="faint">
            {[say.moveCount(moves.length), `${black}–${white}`, opening].filter(Boolean).join(", ")}
          </span>
        </Action>
      </li>
    );
  };
  const pairing = ({ about }: Study) =>
    `${about.black ?? say.color.black} – ${about.white ?? say.color.white}`;

  return (
    <>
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
        <FilePicker label={say.chooseFile} onPick={openGames} />
        <Action isMain onClick={() => openGames([text])}>
          {say.open}
        </Action>
      </div>
      <ul class="games">
        {choice(studyOf(""), say.standardStart)}
        {match.game !== "" &&
          choice(studyOf(match.game, { dealt: match.dealt, origin: "match" }), say.gameInPlay)}
        {recent.map((study) => choice(study, pairing(study)))}
      </ul>
    </>
  );
}
