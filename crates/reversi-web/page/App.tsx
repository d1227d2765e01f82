import { useLayoutEffect } from "preact/hooks";
import { Action } from "./controls/Action";
import { Choices } from "./controls/Choices";
import { NoticeBar } from "./controls/NoticeBar";
import { Dialogs } from "./Dialogs";
import { listenForGames } from "./files/opening";
import { Learn } from "./Learn";
import { Library } from "./library/Library";
import { keepForOffline, offline, update } from "./offline";
import { Play } from "./play/Play";
import { ARTICLES, SHELVES } from "./state/fields";
import { isMatch, playing, type State } from "./state/model";
import { notify } from "./state/notice";
import { change, state } from "./state/store";
import { retrying, study } from "./state/study";
import { Study } from "./study/Study";
import { language, words } from "./words";

type Section = "play" | "analysis" | "games" | "learn";

const isAmong = <T extends string>(views: readonly T[], view: string): view is T =>
  views.includes(view as T);

const sectionOf = (view: State["view"]): Section =>
  isAmong(ARTICLES, view) ? "learn" : isAmong(SHELVES, view) ? "games" : view;

function visit(section: Section): void {
  const now = state.peek();
  const [match, studied] = [playing(now), now.games.get(now.studying)];
  notify(undefined);
  retrying.value = undefined;
  // The analysis board follows the game in play, unless it has been given another.
  const follows = !now.editor && now.games.has(match.id) && (!studied || isMatch(studied));
  if (section === "analysis" && now.view === "play" && follows)
    study(match, "moves", match.play.game);
  else change({ view: section === "learn" ? "rules" : section });
}

function Footer() {
  const [stage, say] = [offline.value, words.value];
  return (
    <footer>
      <span aria-live="polite">{stage && stage !== "offered" && say.offline[stage]}</span>
      {stage === "offered" && <Action onClick={keepForOffline}>{say.offline.offered}</Action>}
      {stage === "outdated" && (
        <Action isMain onClick={update}>
          {say.update}
        </Action>
      )}
    </footer>
  );
}

export function App() {
  const [{ view }, say, tongue] = [state.value, words.value, language.value];
  const other = tongue === "en" ? "nb" : "en";
  useLayoutEffect(listenForGames, []);
  useLayoutEffect(() => {
    document.documentElement.lang = tongue;
  }, [tongue]);

  return (
    <>
      <header>
        <h1>Reversi</h1>
        <nav aria-label={say.sections}>
          <Choices<Section>
            kind="tabs"
            options={say.section}
            chosen={sectionOf(view)}
            onChoose={visit}
          />
        </nav>
        <button
          type="button"
          class="quiet"
          lang={other}
          onClick={() => change({ language: other })}
        >
          {other === "nb" ? "Norsk" : "English"}
        </button>
      </header>
      <NoticeBar />
      {view === "play" && <Play />}
      {view === "analysis" && <Study />}
      {isAmong(SHELVES, view) && <Library shelf={view} />}
      {isAmong(ARTICLES, view) && <Learn article={view} />}
      <Footer />
      <Dialogs />
    </>
  );
}
