import type { Verdict } from "reversi-wasm";
import { words } from "../words";

const [WIDTH, HEIGHT, MARGIN] = [480, 130, 8];

interface Props {
  verdicts: Verdict[];
  /** All the moves, judged or not. */
  count: number;
  current: number;
  onChoose: (index: number) => void;
}

/** Black's lead after each move rises, and White's falls. */
export function Graph({ verdicts, count, current, onChoose }: Props) {
  const say = words.value;
  const leads = verdicts.map(({ blackLead }) => blackLead);
  const scale = Math.max(1, ...verdicts.map(({ graphScale }) => graphScale));
  const column = WIDTH / count;
  const heightOf = (lead: number) => HEIGHT / 2 - (lead / scale) * (HEIGHT / 2 - MARGIN);
  const point = (event: PointerEvent) => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onChoose(Math.floor(((event.clientX - left) / width) * count));
  };
  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={say.graph}
      onPointerUp={point}
    >
      {current >= 0 && <rect class="cursor" x={current * column} width={column} height={HEIGHT} />}
      {leads.map((lead, index) => (
        <g key={index}>
          <rect
            class={lead >= 0 ? "black" : "white"}
            x={(index + 0.1) * column}
            y={heightOf(Math.max(lead, 0))}
            width={0.8 * column}
            height={Math.max(Math.abs(heightOf(lead) - heightOf(0)), 1)}
          />
          {verdicts[index]?.isNotable && (
            <circle cx={(index + 0.5) * column} cy={heightOf(lead)} r={3.5} />
          )}
        </g>
      ))}
      <text x={6} y={16}>{`${say.color.black} +${scale}`}</text>
      <text x={6} y={HEIGHT - 7}>{`${say.color.white} +${scale}`}</text>
    </svg>
  );
}
