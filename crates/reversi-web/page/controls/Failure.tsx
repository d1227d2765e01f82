import { type Task, tryAgain } from "../engine";
import { notice } from "../state/notice";
import { words } from "../words";
import { Action } from "./Action";

interface Props {
  tasks: Task<unknown>[];
  /** In a dialog the notice is out of reach. */
  isInDialog?: boolean;
}

/** The way to restart a failed task, once its notice is gone. */
export function Failure({ tasks, isInDialog }: Props) {
  const isNeeded = tasks.some((task) => task.hasFailed) && (isInDialog || !notice.value);
  return isNeeded ? (
    <Action isMain onClick={tryAgain}>
      {words.value.tryAgain}
    </Action>
  ) : null;
}
