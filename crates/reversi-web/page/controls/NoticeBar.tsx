import { type Notice, notice, notify } from "../state/notice";
import { words } from "../words";
import { Action } from "./Action";

export function NoticeBar() {
  const [shown, say] = [notice.value, words.value];
  const act = () => {
    notify(undefined);
    shown?.action?.run();
  };
  return (
    <div role="alert">
      {shown && (
        <div class="notice">
          <Told notice={shown} />
          {shown.action && (
            <Action isMain onClick={act}>
              {shown.action.label(say)}
            </Action>
          )}
          <Action label={say.close} onClick={() => notify(undefined)}>
            ×
          </Action>
        </div>
      )}
    </div>
  );
}

export function Told({ notice: { text, details } }: { notice: Notice }) {
  const say = words.value;
  return (
    <div>
      <p>{text(say)}</p>
      {details?.(say).map((message) => (
        <p key={message} class="detail">
          {message}
        </p>
      ))}
    </div>
  );
}
