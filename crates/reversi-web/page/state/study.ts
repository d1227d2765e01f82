// What a visitor can do on the analysis board.

import { signal } from "@preact/signals";
import { after, cut, leadsTo, lengthOf } from "./games";
import { currentLine, type State, type Study, studyOf, withStudy } from "./model";
import { change, state } from "./store";

/** Rises whenever another game is opened. */
export const timesOpened = signal(0);

export function openStudy(study: Study, panel: State["panel"] = state.peek().panel): void {
  state.value = { ...withStudy(state.peek(), study), view: "analysis", panel };
  timesOpened.value++;
}

/** Opens the game in play. If that is on the board already, its variations stay. */
export function studyMatch(panel: State["panel"]): void {
  const { match, study } = state.peek();
  const { game, dealt } = match;
  if (study.lines[0] === game && study.dealt === dealt) {
    change({ view: "analysis", panel, study: { ...study, game } });
  } else {
    openStudy(studyOf(game, { dealt, origin: "match" }), panel);
  }
}

/** Shows a position, and keeps the moves that lead to it. */
export function goTo(game: string): void {
  const { study } = state.peek();
  const lines: Study["lines"] = [...study.lines];
  if (!lines.some((line) => leadsTo(game, line))) {
    const canGrow = (line: string, index: number) =>
      (index > 0 || study.origin === "scratch") && leadsTo(line, game);
    const extended = lines.findIndex(canGrow);
    lines[extended < 0 ? lines.length : extended] = game;
  }
  change({ study: { ...study, game, lines } });
}

export function tryMoves(...squares: string[]): void {
  goTo(squares.reduce(after, state.peek().study.game));
}

/** Steps along the current line, as far as it goes. */
export function step(moves: number): void {
  const { study } = state.peek();
  goTo(cut(currentLine(study), lengthOf(study.game) + moves));
}

/** The last position before the current one left the game itself. */
export function branchingPoint({ game, lines }: Study): string {
  let point = game;
  while (!leadsTo(point, lines[0])) point = cut(point, lengthOf(point) - 1);
  return point;
}

export function deleteVariation(): void {
  const { study } = state.peek();
  const [main, ...variations] = study.lines;
  const kept = variations.filter((line) => !leadsTo(study.game, line));
  change({ study: { ...study, game: branchingPoint(study), lines: [main, ...kept] } });
}
