import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../words";
import { Action } from "./Action";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [dialog, opener] = [element.current, document.activeElement as HTMLElement | null];
    dialog?.showModal();
    // A dialog that is removed, and not closed, does not give the focus back by itself.
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <div class="heading">
        <h2>{title}</h2>
        <Action label={words.value.close} onClick={onClose}>
          ×
        </Action>
      </div>
      {children}
    </dialog>
  );
}
