import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let isFirst = true;

/** A board and its panel. If it has replaced the button that led to it, it takes over the focus. */
export function Table({ children }: { children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isFirst && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
    isFirst = false;
  }, []);
  return (
    <main ref={element} class="table" tabIndex={-1}>
      {children}
    </main>
  );
}
