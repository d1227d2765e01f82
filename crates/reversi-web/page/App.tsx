import { useLayoutEffect } from "preact/hooks";
import { Choices } from "./controls/Choices";
import { NoticeBar } from "./controls/NoticeBar";
import { Dialogs } from "./files/Dialogs";
import { listenForGames } from "./files/opening";
import { Learn } from "./Learn";
import { Play } from "./play/Play";
import { change, state } from "./state/store";
import { studyMatch, timesOpened } from "./state/study";
import { Study } from "./study/Study";
import { language, words } from "./words";

type Section = "play" | "analysis" | "learn";

function visit(section: Section): void {
  const { view, study } = state.peek();
  // The analysis board follows the game in play, unless it has been given another.
  const follows = study.origin === "match" || study.lines[0] === "";
  if (section === "analysis" && view === "play" && follows) studyMatch("moves");
  else change({ view: section === "learn" ? "rules" : section });
}

export function App() {
  const [{ view }, say, tongue] = [state.value, words.value, language.value];
  const other = tongue === "en" ? "nb" : "en";
  useLayoutEffect(listenForGames, []);
  useLayoutEffect(() => addEventListener("hashchange", () => timesOpened.value++), []);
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
            chosen={view === "play" || view === "analysis" ? view : "learn"}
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
      {view === "play" ? (
        <Play />
      ) : view === "analysis" ? (
        <Study key={timesOpened.value} />
      ) : (
        <Learn article={view} />
      )}
      <Dialogs />
    </>
  );
}
