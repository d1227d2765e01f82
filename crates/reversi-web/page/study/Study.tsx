import { useState } from "preact/hooks";
import type { Analysis } from "reversi-wasm";
import { Board } from "../board/Board";
import { lastMoves, standing } from "../board/news";
import { Sides } from "../board/Sides";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Choices } from "../controls/Choices";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { dialog } from "../files/opening";
import { lengthOf, replay } from "../state/games";
import { startMatch } from "../state/match";
import type { State } from "../state/model";
import { change, state } from "../state/store";
import { tryMoves } from "../state/study";
import { words } from "../words";
import { Editor } from "./Editor";
import { MoveList } from "./MoveList";
import { Openings } from "./Openings";
import { type Mistake, Retry } from "./Retry";
import { Review } from "./Review";
import { useReview } from "./reviewing";
import { marksOf, Scores } from "./Scores";
import { Stepper } from "./Stepper";

/** A position that is left on the board should not drain a battery. */
const MOST_SECONDS = 60;

export function Study() {
  const [isEditing, setEditing] = useState(false);
  const [mistakes, setMistakes] = useState<Mistake[]>();
  if (isEditing) return <Editor onClose={() => setEditing(false)} />;
  if (mistakes) return <Retry mistakes={mistakes} onClose={() => setMistakes(undefined)} />;
  return <AnalysisBoard onEdit={() => setEditing(true)} onRetry={setMistakes} />;
}

interface Props {
  onEdit: () => void;
  onRetry: (mistakes: Mistake[]) => void;
}

function AnalysisBoard({ onEdit, onRetry }: Props) {
  const [{ study, panel, showsScores }, say] = [state.value, words.value];
  const { game, about } = study;
  const now = replay(game);
  const review = useReview(study, panel === "review");
  const isWanted = showsScores && !now.isOver && !review.isRunning;
  const analysis = useTask<Analysis>(isWanted ? game : undefined, (signal, onProgress) =>
    engine.analyze(game, { seconds: MOST_SECONDS, signal, onProgress }),
  );
  const playOn = () => {
    const { side } = state.peek().match;
    startMatch(game, { dealt: lengthOf(game), side: side === "both" ? side : now.turn });
  };
  const opening = (kind: "open" | "export") => () => {
    dialog.value = { kind };
  };

  return (
    <Table>
      <Board {...now} marks={marksOf(analysis.value, say)} onChoose={tryMoves} />
      <div class="panel">
        <Stepper />
        <Sides now={now} names={about} />
        <p role="status" class="news faint">
          {lastMoves(now, say)} {standing(now, say)}
        </p>
        <Failure tasks={[analysis, review]} />
        <Scores now={now} analysis={analysis} />
        <Choices<State["panel"]>
          kind="tabs"
          label={say.panels}
          options={say.panel}
          chosen={panel}
          onChoose={(panel) => change({ panel })}
        />
        <div class="card grows">
          {panel === "moves" && <MoveList verdicts={review.verdicts} />}
          {panel === "review" && <Review {...review} onRetry={onRetry} />}
          {panel === "openings" && <Openings />}
        </div>
        <div class="row">
          <Action onClick={opening("open")}>{say.open}</Action>
          <Action onClick={opening("export")}>{say.export}</Action>
          <Action onClick={onEdit}>{say.edit}</Action>
          <Action onClick={!now.isOver && playOn}>{say.playOn}</Action>
        </div>
      </div>
    </Table>
  );
}
