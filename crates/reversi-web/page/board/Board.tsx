import { useRef, useState } from "preact/hooks";
import type { Color, Placement } from "reversi-wasm";
import { useKeys } from "../controls/keys";
import { SQUARES } from "../state/lines";
import { words } from "../words";
import { type Painter, usePainting } from "./painting";

/** What is shown on a legal square. */
export interface Mark {
  text?: string;
  /** For a screen reader. */
  spoken: string;
  isBest?: boolean;
  isExact?: boolean;
}

interface Props {
  /** A board string. */
  position: string;
  legal?: string[];
  moves?: Placement[];
  marks?: Record<string, Mark>;
  /** Discs to draw attention to. */
  ringed?: string[];
  /** Shown over the board for a moment. The panel says the same for a screen reader. */
  banner?: string;
  onChoose?: (square: string) => void;
  /** With it any square can be chosen, and not only the legal ones. */
  painter?: Painter;
}

const DISCS: Record<string, Color> = { X: "black", O: "white" };
const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** After a click no control has the focus, so keys type squares and step through the game. */
function dropFocus(event: MouseEvent): void {
  event.preventDefault();
  (document.activeElement as HTMLElement | null)?.blur();
}

/** One stop for the Tab key. The arrows move within it, and typing a square's name plays it. */
export function Board({
  position,
  legal = [],
  moves,
  marks = {},
  ringed,
  banner,
  onChoose,
  painter,
}: Props) {
  const say = words.value;
  const element = useRef<HTMLFieldSetElement>(null);
  const typed = useRef("");
  const [focused, setFocused] = useState<number>();
  const [refused, setRefused] = useState<{ square: string; position: string; time: number }>();
  const tabStop = focused ?? Math.max(SQUARES.indexOf(legal[0] ?? ""), 0);
  const refusal = refused?.position === position ? refused : undefined;
  const painting = usePainting(painter);

  const choose = (square: string) => {
    if (painter) painter(square)(square);
    else if (legal.includes(square)) onChoose?.(square);
  };
  useKeys(({ key, timeStamp }) => {
    // Some keyboards need Shift for a digit.
    if (key.length > 1 || !(onChoose || painter)) return;
    const square = (typed.current + key.toLowerCase()).slice(-2);
    typed.current = square;
    if (!/^[a-z]\d$/.test(square)) return;
    // People end what they type with Enter, which must not press whatever had the focus.
    (document.activeElement as HTMLElement | null)?.blur();
    const isAllowed = (painter ? SQUARES : legal).includes(square);
    setRefused(isAllowed ? undefined : { square, position, time: timeStamp });
    if (isAllowed) choose(square);
  });

  const moveFocus = (event: KeyboardEvent, from: number) => {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const within = (line: number) => Math.min(Math.max(line, 0), 7);
    const to = within((from % 8) + step[0]) + 8 * within(Math.floor(from / 8) + step[1]);
    element.current?.querySelectorAll("button")[to]?.focus();
  };

  return (
    <div class="stage">
      <fieldset
        ref={element}
        class={painter ? "board editable" : "board"}
        aria-label={say.board}
        {...painting.handlers}
      >
        {SQUARES.map((square, index) => {
          const [disc, mark] = [DISCS[position[index] ?? ""], marks[square]];
          const [isLegal, isLast] = [legal.includes(square), moves?.at(-1)?.square === square];
          const facts = [
            say.disc[disc ?? "empty"],
            isLegal && say.legalMove,
            isLast && say.lastMove,
            mark?.spoken,
          ];
          const looks = [
            isLegal && "legal",
            isLast && "last",
            ringed?.includes(square) && "ringed",
            mark?.isBest && "best",
            mark?.isExact && "exact",
          ];
          return (
            <button
              key={square}
              type="button"
              class={looks.filter(Boolean).join(" ")}
              aria-label={[square, ...facts].filter(Boolean).join(", ")}
              data-square={square}
              data-column={index < 8 ? square[0] : undefined}
              data-row={index % 8 === 0 ? square[1] : undefined}
              tabIndex={index === tabStop ? 0 : -1}
              onFocus={() => setFocused(index)}
              onKeyDown={(event) => moveFocus(event, index)}
              onMouseDown={dropFocus}
              onClick={(event) => painting.isOwnClick(event) || choose(square)}
            >
              {disc && <span class={`disc ${disc}`} />}
              {!disc && (isLegal || mark) && <span class="mark">{mark?.text}</span>}
            </button>
          );
        })}
      </fieldset>
      <div aria-live="polite">
        {refusal && (
          <p key={refusal.time} class="banner">
            {say.cannotPlay(refusal.square)}
          </p>
        )}
      </div>
      {banner && !refusal && (
        <p key={position} class="banner" aria-hidden="true">
          {banner}
        </p>
      )}
    </div>
  );
}
