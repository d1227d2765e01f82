import { failureText, type Task, tryAgain } from "../engine";
import { words } from "../words";
import { Action } from "./Action";

export const failureOf = (tasks: Task<unknown>[]): unknown =>
  tasks.find((task) => task.error)?.error;

/** Says that a task has failed, where its answer would have stood, and restarts it. */
export function Failure({ tasks }: { tasks: Task<unknown>[] }) {
  const [error, say] = [failureOf(tasks), words.value];
  return error ? (
    <div role="alert" class="problem heading">
      <p>{failureText(error, say)}</p>
      <Action onClick={tryAgain}>{say.tryAgain}</Action>
    </div>
  ) : null;
}
