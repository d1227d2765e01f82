import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

let isFirst = true;

/** A board and its panel, which come into sight. If it has replaced the button that led to it, it takes over the focus. */
export function Table({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isFirst && document.activeElement === document.body)
      element.current?.focus({ preventScroll: true });
    if (!isFirst) scrollTo(0, 0);
    isFirst = false;
  }, []);
  return (
    <main ref={element} class={`table ${kind}`} tabIndex={-1}>
      {children}
    </main>
  );
}
