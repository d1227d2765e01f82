import "./styles/base.css";
import "./styles/layout.css";
import "./styles/board.css";
import "./styles/panels.css";
import "./styles/library.css";
import { render } from "preact";
import { App } from "./App";
import { offerOffline } from "./offline";
import { prepareRules } from "./state/lines";
import { connect } from "./storage/connect";
import { words } from "./words";

prepareRules()
  .then(connect)
  .then(
    () => {
      render(<App />, document.body);
      offerOffline();
    },
    () => render(<p role="alert">{words.value.cannotStart}</p>, document.body),
  );
