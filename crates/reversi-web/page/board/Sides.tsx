import type { Color, Snapshot } from "reversi-wasm";
import { words } from "../words";

interface Props {
  now: Snapshot;
  names: Partial<Record<Color, string>>;
}

/** Both sides, with their discs. */
export function Sides({ now, names }: Props) {
  const say = words.value;
  return (
    <div class="sides">
      {(["black", "white"] as const).map((color) => (
        <p key={color} class={!now.isOver && now.turn === color ? "on-turn" : undefined}>
          <span class="unseen">{say.color[color]}: </span>
          <strong class={`count ${color}`}>{now[color]}</strong>{" "}
          <bdi>{names[color] ?? say.color[color]}</bdi>
        </p>
      ))}
    </div>
  );
}
