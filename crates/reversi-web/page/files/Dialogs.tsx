import { Dialog } from "../controls/Dialog";
import { Details } from "../controls/NoticeBar";
import { words } from "../words";
import { Chooser } from "./Chooser";
import { Export } from "./Export";
import { Open } from "./Open";
import { dialog } from "./opening";

export function Dialogs() {
  const [shown, say] = [dialog.value, words.value];
  if (!shown) return null;
  const problem = shown.kind === "export" ? undefined : shown.problem;
  const close = () => {
    dialog.value = undefined;
  };
  return (
    <Dialog key={shown.kind} title={say.dialog[shown.kind]} onClose={close}>
      {problem && (
        <div role="alert" class="problem">
          <p>{problem.text(say)}</p>
          <Details messages={problem.details} />
        </div>
      )}
      {shown.kind === "open" && <Open />}
      {shown.kind === "choose" && <Chooser records={shown.records} />}
      {shown.kind === "export" && <Export />}
    </Dialog>
  );
}
