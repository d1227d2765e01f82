import { useLayoutEffect } from "preact/hooks";

/** Hears the keys that are pressed outside fields and dialogs, and that nothing else has used. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isTaken = (event.target as Element).closest(
        "input[type=search], textarea, select, dialog",
      );
      const isPlain = !event.altKey && !event.ctrlKey && !event.metaKey;
      if (isPlain && !isTaken && !event.defaultPrevented) onKey(event);
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
