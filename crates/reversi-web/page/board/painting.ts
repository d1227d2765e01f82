// Painting squares by dragging over the board.

import { useRef } from "preact/hooks";

/** Takes the square where a stroke begins, and gives what paints each square of that stroke. */
export type Painter = (first: string) => (square: string) => void;

/** A quick hand crosses several squares between two events. */
const STEP_PIXELS = 8;

const squareAt = (x: number, y: number): string | undefined =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>("[data-square]")?.dataset.square;

export function usePainting(painter: Painter | undefined) {
  const stroke = useRef<{ paint: (square: string) => void; x: number; y: number }>(undefined);
  const hasPainted = useRef(false);

  const onPointerDown = ({ clientX: x, clientY: y, button }: PointerEvent) => {
    const square = button === 0 ? squareAt(x, y) : undefined;
    stroke.current = square && painter ? { paint: painter(square), x, y } : undefined;
    hasPainted.current = stroke.current !== undefined;
    if (square) stroke.current?.paint(square);
  };
  const onPointerMove = ({ clientX: x, clientY: y, buttons }: PointerEvent) => {
    const last = buttons === 0 ? undefined : stroke.current;
    stroke.current = last && { ...last, x, y };
    if (!last) return;
    const steps = Math.ceil(Math.hypot(x - last.x, y - last.y) / STEP_PIXELS);
    for (let step = 1; step <= steps; step++) {
      const square = squareAt(
        last.x + ((x - last.x) * step) / steps,
        last.y + ((y - last.y) * step) / steps,
      );
      if (square) last.paint(square);
    }
  };
  return {
    handlers: painter ? { onPointerDown, onPointerMove } : {},
    /** Whether a click only ends a stroke. One from the keyboard does not. */
    isOwnClick: ({ detail }: MouseEvent): boolean => detail > 0 && hasPainted.current,
  };
}
