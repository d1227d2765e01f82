interface Props<T extends string> {
  kind?: "segments" | "tabs";
  label?: string;
  /** The text of each. */
  options: Partial<Record<T, string>>;
  chosen: T;
  onChoose: (option: T) => void;
}

/** A row of buttons, of which one is pressed. */
export function Choices<T extends string>({
  kind = "segments",
  label,
  options,
  chosen,
  onChoose,
}: Props<T>) {
  return (
    <fieldset class={kind} aria-label={label}>
      {(Object.entries(options) as [T, string][]).map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {text}
        </button>
      ))}
    </fieldset>
  );
}
