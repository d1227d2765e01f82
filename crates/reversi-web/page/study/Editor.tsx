import { useState } from "preact/hooks";
import { Board } from "../board/Board";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Choices } from "../controls/Choices";
import { replay, SQUARES } from "../state/lines";
import { gameOf, shownOf } from "../state/model";
import { change, state } from "../state/store";
import { studyNew } from "../state/study";
import { words } from "../words";

/** As in a board string. */
type Disc = "X" | "O" | "-";

const setPosition = (editor: string) => change({ editor });
const onClose = () => change({ editor: undefined });

function put(index: number, disc: Disc): void {
  const old = state.peek().editor;
  if (old && old[index] !== disc) setPosition(old.slice(0, index) + disc + old.slice(index + 1));
}

export function Editor({ position }: { position: string }) {
  const say = words.value;
  const [brush, setBrush] = useState<Disc>("X");
  // A stroke that begins on a disc of the brush's colour erases.
  const painter = (first: string) => {
    const disc = state.peek().editor?.[SQUARES.indexOf(first)] === brush ? "-" : brush;
    return (square: string) => put(SQUARES.indexOf(square), disc);
  };
  const accept = () => {
    if (position === replay(shownOf(state.peek())).position) onClose();
    else studyNew(gameOf(replay(position).game));
  };
  const turnIndex = position.length - 1;

  return (
    <Table>
      <Board position={position} painter={painter} />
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
