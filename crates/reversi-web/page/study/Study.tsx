import type { Analysis, Snapshot } from "reversi-wasm";
import { Board } from "../board/Board";
import { lastMoves, namesOf, standing } from "../board/news";
import { Sides } from "../board/Sides";
import { Table } from "../board/Table";
import { Action } from "../controls/Action";
import { Choices } from "../controls/Choices";
import { Failure } from "../controls/Failure";
import { engine, useTask } from "../engine";
import { show } from "../state/dialog";
import { leadsTo, lengthOf, replay } from "../state/lines";
import { type State, shownOf, studying } from "../state/model";
import { change, state } from "../state/store";
import { retrying, tryMoves } from "../state/study";
import { words } from "../words";
import { Bar } from "./Bar";
import { Editor } from "./Editor";
import { Graph } from "./Graph";
import { Moves } from "./Moves";
import { Openings } from "./Openings";
import { Retry } from "./Retry";
import { Review } from "./Review";
import { useReview } from "./reviewing";
import { marksOf, Scores } from "./Scores";
import { Stepper } from "./Stepper";

/** A position that is left on the board should not drain a battery. */
const MOST_SECONDS = 60;

export function Study() {
  const { editor } = state.value;
  if (editor) return <Editor position={editor} />;
  return retrying.value ? <Retry {...retrying.value} /> : <AnalysisBoard />;
}

function blackLeadOf(now: Snapshot, analysis: Analysis | undefined): number | undefined {
  if (now.isOver) return now.black - now.white;
  const score = analysis?.moves[0]?.score;
  return score !== undefined && now.turn === "white" ? -score : score;
}

function AnalysisBoard() {
  const [{ panel, showsScores }, say] = [state.value, words.value];
  const [game, shown] = [studying(state.value), shownOf(state.value)];
  const now = replay(shown);
  const review = useReview(game, panel === "review");
  const isWanted = showsScores && !now.isOver && !review.isRunning;
  const analysis = useTask<Analysis>(isWanted ? shown : undefined, (signal, onProgress) =>
    engine.analyze(shown, { seconds: MOST_SECONDS, signal, onProgress }),
  );
  const reviewed = leadsTo(shown, game.lines[0])
    ? review.verdicts[lengthOf(shown) - game.dealt - 1]
    : undefined;

  return (
    <Table kind="analysis">
      <Bar blackLead={blackLeadOf(now, analysis.value) ?? reviewed?.blackLead} />
      <Board {...now} marks={marksOf(analysis.value, say)} onChoose={tryMoves} />
      <Graph {...review} />
      <div class="panel">
        <Stepper />
        <Sides now={now} names={namesOf(game, say)} />
        <p role="status" class="news faint told">
          {lastMoves(now, say)} {standing(now, say)}
        </p>
        <Scores now={now} analysis={analysis} />
        <Choices<State["panel"]>
          kind="tabs"
          label={say.panels}
          options={say.panel}
          chosen={panel}
          onChoose={(panel) => change({ panel })}
        />
        <div class="card grows">
          <Failure tasks={[analysis, review]} />
          {panel === "moves" && <Moves {...review} />}
          {panel === "review" && <Review {...review} />}
          {panel === "openings" && <Openings />}
        </div>
        <div class="row">
          <Action onClick={() => show({ kind: "open" })}>{say.open}</Action>
          <Action onClick={() => show({ kind: "export" })}>{say.export}</Action>
          <Action onClick={() => change({ editor: now.position })}>{say.edit}</Action>
          <Action onClick={!now.isOver && (() => show({ kind: "new", position: shown }))}>
            {say.playOn}
          </Action>
        </div>
      </div>
    </Table>
  );
}
