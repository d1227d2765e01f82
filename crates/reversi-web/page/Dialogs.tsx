import { useLayoutEffect } from "preact/hooks";
import { Action } from "./controls/Action";
import { Dialog } from "./controls/Dialog";
import { Export } from "./files/Export";
import { Open } from "./files/Open";
import { NewGame } from "./play/NewGame";
import { dialog, show } from "./state/dialog";
import { words } from "./words";

const close = () => show(undefined);

export function Dialogs() {
  const [shown, say] = [dialog.value, words.value];
  useLayoutEffect(() => addEventListener("popstate", close), []);
  if (!shown) return null;
  return (
    <Dialog key={shown.kind} title={say.dialog[shown.kind]} onClose={close}>
      {shown.kind === "new" && <NewGame position={shown.position} />}
      {shown.kind === "open" && <Open problem={shown.problem} />}
      {shown.kind === "export" && <Export />}
      {shown.kind === "exportAll" && <Export all={shown.games} />}
      {shown.kind === "delete" && (
        <>
          <p dir="auto">{shown.name}</p>
          <div class="row">
            <Action onClick={close}>{say.cancel}</Action>
            <Action
              isMain
              onClick={() => {
                close();
                shown.run();
              }}
            >
              {say.delete}
            </Action>
          </div>
        </>
      )}
    </Dialog>
  );
}
