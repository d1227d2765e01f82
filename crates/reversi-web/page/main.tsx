import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panels.css";
import { render } from "preact";
import { App } from "./App";
import { keepForOffline } from "./offline";
import { prepareRules } from "./state/games";
import { connect } from "./state/store";
import { words } from "./words";

prepareRules().then(
  () => {
    connect();
    render(<App />, document.body);
    keepForOffline();
  },
  () => render(<p role="alert">{words.value.cannotStart}</p>, document.body),
);
