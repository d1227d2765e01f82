import { useState } from "preact/hooks";
import { Action } from "../controls/Action";
import { words } from "../words";

export const PAGE_LENGTH = 50;

/** How many games a list skips. It starts anew when the `search` changes. */
export function useSkip(search: string): [number, (skip: number) => void] {
  const [last, setLast] = useState({ search, skip: 0 });
  return [last.search === search ? last.skip : 0, (skip) => setLast({ search, skip })];
}

interface Props {
  skip: number;
  matches: number;
  onSkip: (skip: number) => void;
}

/** Which of the matches are listed, and the way to the rest. */
export function Pages({ skip, matches, onSkip }: Props) {
  const say = words.value;
  const end = Math.min(skip + PAGE_LENGTH, matches);
  return (
    <div class="heading pages">
      <p role="status" class="faint">
        {matches > 0 ? say.showing(skip + 1, end, matches) : say.noMatches}
      </p>
      {matches > PAGE_LENGTH && (
        <>
          <Action label={say.previousPage} onClick={skip > 0 && (() => onSkip(skip - PAGE_LENGTH))}>
            ‹
          </Action>
          <Action label={say.nextPage} onClick={end < matches && (() => onSkip(end))}>
            ›
          </Action>
        </>
      )}
    </div>
  );
}
