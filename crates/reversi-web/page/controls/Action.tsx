import type { ComponentChildren } from "preact";

interface Props {
  /** Without it the button is dimmed. It stays focusable, so a keyboard does not lose its place. */
  onClick: (() => void) | undefined | false;
  label?: string;
  isMain?: boolean;
  children: ComponentChildren;
}

export function Action({ onClick, label, isMain, children }: Props) {
  return (
    <button
      type="button"
      class={isMain ? "main" : undefined}
      aria-label={label}
      aria-disabled={!onClick}
      onClick={onClick || undefined}
    >
      {children}
    </button>
  );
}
