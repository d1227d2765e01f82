import { Action } from "../controls/Action";
import { useKeys } from "../controls/keys";
import { lengthOf } from "../state/lines";
import { currentLine, shownOf } from "../state/model";
import { state } from "../state/store";
import { branchingPoint, goTo, step } from "../state/study";
import { words } from "../words";

const STEPS = [
  { name: "first", key: "Home", sign: "«", moves: -Infinity },
  { name: "previous", key: "ArrowLeft", sign: "‹", moves: -1 },
  { name: "next", key: "ArrowRight", sign: "›", moves: 1 },
  { name: "last", key: "End", sign: "»", moves: Infinity },
] as const;

/** The buttons and keys that step through the game. */
export function Stepper() {
  const [shown, point] = [shownOf(state.value), branchingPoint(state.value)];
  const canGo = (moves: number) =>
    moves < 0 ? lengthOf(shown) > 0 : shown !== currentLine(state.value);
  useKeys((event) => {
    const pressed = STEPS.find(({ key }) => key === event.key);
    if (!pressed) return;
    event.preventDefault();
    step(pressed.moves);
  });
  return (
    <div class="row stepper">
      {STEPS.map(({ name, sign, moves }) => (
        <Action
          key={name}
          label={words.value.step[name]}
          onClick={canGo(moves) && (() => step(moves))}
        >
          {sign}
        </Action>
      ))}
      <Action isMain={point !== shown} onClick={point !== shown && (() => goTo(point))}>
        {words.value.backToGame}
      </Action>
    </div>
  );
}
