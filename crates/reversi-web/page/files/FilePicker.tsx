import { useRef } from "preact/hooks";
import { Action } from "../controls/Action";

/** The browser's own button would speak the browser's language, and not the page's. */
export function FilePicker({ label, onPick }: { label: string; onPick: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Action onClick={() => input.current?.click()}>{label}</Action>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          onPick([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
    </>
  );
}
