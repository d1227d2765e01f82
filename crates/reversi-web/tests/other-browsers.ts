// The machine's own Firefox and WebKit. Playwright drives only the builds that it downloads itself.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { launch } from "puppeteer-core";

export interface Browser {
  goto(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  click(selector: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<unknown>;
}

export async function firefox(executablePath: string): Promise<Browser> {
  const browser = await launch({ browser: "firefox", executablePath, timeout: 0 });
  const page = await browser.newPage();
  page.setDefaultTimeout(0);
  await page.setViewport({ width: 1280, height: 800 });
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Through WebDriver, on a display of its own. */
export async function webKit(driverPath: string): Promise<Browser> {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const display = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
  const driver = spawn("xvfb-run", [...display, driverPath, `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const end = () => driver.pid && process.kill(-driver.pid);
  const send = async (method: string, path: string, body?: object) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await expect(() => send("GET", "/status")).toPass({ timeout: 60_000 });
    const session = `/session/${(await send("POST", "/session", { capabilities: {} })).sessionId}`;
    const post = (path: string, body = {}) => send("POST", session + path, body);
    return {
      goto: (url) => post("/url", { url }),
      reload: () => post("/refresh"),
      click: async (value) => {
        const [element] = Object.values(await post("/element", { using: "css selector", value }));
        await post(`/element/${element}/click`);
      },
      evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
      close: () => send("DELETE", session).finally(end),
    };
  } catch (error) {
    end();
    throw error;
  }
}
