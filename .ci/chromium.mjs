// Drives a headless Chromium over its DevTools pipe, which needs no driver, package or port.

import { spawn } from "node:child_process";
import { once } from "node:events";

const FLAGS = [
  "--headless", "--remote-debugging-pipe", "--disable-gpu", "--disable-quic", "--no-first-run",
  "--disable-background-networking", "--disable-component-update", "--disable-sync",
  // Chromium cannot use its sandbox as root.
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

// Opens one tab. `$CHROMIUM` names the browser, unless it is `chromium` on the path.
export async function launch(profileFolder) {
  const browser = spawn(process.env.CHROMIUM ?? "chromium", [...FLAGS, `--user-data-dir=${profileFolder}`],
    { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  await once(browser, "spawn");
  const [commands, replies] = browser.stdio.slice(3);
  const events = [];
  let [lastId, unread, sessionId] = [0, "", undefined];

  replies.setEncoding("utf8").on("data", (chunk) => {
    const texts = (unread + chunk).split("\0");
    unread = texts.pop();
    for (const message of texts.map((text) => JSON.parse(text))) {
      if (message.method) events.push(message);
      replies.emit(message.method ?? `reply ${message.id}`, message);
    }
  });

  async function send(method, params = {}) {
    commands.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(replies, `reply ${lastId}`);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async function evaluate(expression) {
    const { result, exceptionDetails } = await send("Runtime.evaluate", { expression, returnByValue: true });
    if (exceptionDetails) throw new Error(`${expression}: ${result.description}`);
    return result.value;
  }

  const { targetId } = await send("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await send("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime", "Network"]) await send(`${domain}.enable`);

  return {
    send,
    evaluate,
    eventsOf: (method) => events.filter((event) => event.method === method).map((event) => event.params),
    async open(url, width, height) {
      await send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
      await Promise.all([once(replies, "Page.loadEventFired"), send("Page.navigate", { url })]);
    },
    // Clicks with the mouse, this far across the element.
    async click(selector, across = 0.5) {
      const element = `document.querySelector(${JSON.stringify(selector)})`;
      await evaluate(`${element}.scrollIntoView({ block: "center" })`);
      const box = await evaluate(`${element}.getBoundingClientRect().toJSON()`);
      const place = { x: box.x + box.width * across, y: box.y + box.height / 2, button: "left", clickCount: 1 };
      for (const type of ["mousePressed", "mouseReleased"]) await send("Input.dispatchMouseEvent", { type, ...place });
    },
    async press(key) {
      for (const type of ["keyDown", "keyUp"]) await send("Input.dispatchKeyEvent", { type, key });
    },
    async close() {
      sessionId = undefined;
      await Promise.all([once(browser, "exit"), send("Browser.close")]);
    },
  };
}
