import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Choices } from "../controls/Choices";
import { replay, SQUARES } from "../state/games";
import { studyOf } from "../state/model";
import { state } from "../state/store";
import { openStudy } from "../state/study";
import { words } from "../words";

/** As in a board string. */
type Disc = "X" | "O" | "-";

export function Editor({ onClose }: { onClose: () => void }) {
  const say = words.value;
  const [position, setPosition] = useState(replay(state.peek().study.game).position);
  const [brush, setBrush] = useState<Disc>("X");
  const put = (index: number, disc: Disc) =>
    setPosition((old) => old.slice(0, index) + disc + old.slice(index + 1));
  const paint = (square: string) => {
    const index = SQUARES.indexOf(square);
    put(index, position[index] === brush ? "-" : brush);
  };
  const accept = () => {
    openStudy(studyOf(replay(position).game), "moves");
    onClose();
  };
  const turnIndex = position.length - 1;

  return (
    <Table>
      <Board position={position} isEditable onChoose={paint} />
      <div class="panel">
        <h2>{say.editor}</h2>
        <Choices<Disc>
          label={say.place}
          options={{ X: say.blackDisc, O: say.whiteDisc, "-": say.erase }}
          chosen={brush}
          onChoose={setBrush}
        />
        <Choices<Disc>
          label={say.turn}
          options={{ X: say.starts(say.color.black), O: say.starts(say.color.white) }}
          chosen={position[turnIndex] as Disc}
          onChoose={(turn) => put(turnIndex, turn)}
        />
        <div class="row">
          <Action onClick={() => setPosition(replay("").position)}>{say.standardStart}</Action>
          <Action onClick={() => setPosition(`${"-".repeat(64)} X`)}>{say.clear}</Action>
        </div>
        <div class="row">
          <Action onClick={onClose}>{say.cancel}</Action>
          <Action isMain onClick={accept}>
            {say.done}
          </Action>
        </div>
      </div>
    </Table>
  );
}
