import { downloaded } from "../engine";
import { progress } from "../storage/files";
import { words } from "../words";

/** How far the engine's download has come, while it is under way. */
export function DownloadProgress() {
  const [percent, say] = [downloaded.value, words.value];
  if (percent === undefined) return null;
  return (
    <label class="progress">
      {say.downloading} {percent > 0 && `${percent} %`}
      <progress value={percent || undefined} max={100} />
    </label>
  );
}

/** The same for the reading of files. */
export function FileProgress() {
  const now = progress.value;
  if (!now) return null;
  return (
    <label class="progress">
      {words.value.reading(now.name)}
      <progress value={now.all > 1 ? now.done : undefined} max={now.all} />
    </label>
  );
}
