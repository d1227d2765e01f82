import { useRef } from "preact/hooks";

/** A lead of so many discs fills three quarters of the bar. Games are decided by the first few. */
const TELLING_DISCS = 12;

/** Black's share rises from below. It stays as it is until the next position has a score. */
export function Bar({ blackLead }: { blackLead: number | undefined }) {
  const lead = useRef(0);
  lead.current = blackLead ?? lead.current;
  const share = 50 + (50 * lead.current) / (Math.abs(lead.current) + TELLING_DISCS);
  return (
    <div class={blackLead === undefined ? "bar unknown" : "bar"} aria-hidden="true">
      <div style={{ height: `${share}%` }} />
    </div>
  );
}
