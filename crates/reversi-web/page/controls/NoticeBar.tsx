import { notice, notify } from "../state/notice";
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
          <div>
            <p>{shown.text(say)}</p>
            <Details messages={shown.details} />
          </div>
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

export function Details({ messages = [] }: { messages?: string[] }) {
  return (
    <>
      {messages.map((message) => (
        <p key={message} class="detail" lang="en">
          {message}
        </p>
      ))}
    </>
  );
}
