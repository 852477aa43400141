// A real browser over WebDriver: Chromium, or the engine that HANOI_BROWSER names.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

export const engine = process.env.HANOI_BROWSER ?? "chromium";

/** How long to wait for a condition, in milliseconds. */
export const PATIENCE = Number(process.env.HANOI_PATIENCE ?? 30_000);

const onPath = (...names) =>
  execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ") + " || true"])
    .toString()
    .trim() || undefined;

const ENGINES = {
  chromium: (port, downloads) => ({
    command: ["chromedriver", `--port=${port}`],
    capabilities: {
      browserName: "chrome",
      "goog:chromeOptions": {
        binary: onPath("chromium", "chromium-browser", "google-chrome"),
        args: [
          "--headless",
          "--disable-gpu",
          "--disable-quic",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--disable-features=BackForwardCache,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
          "--no-first-run",
          "--hide-scrollbars",
          ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        ],
        prefs: downloads ? { "download.default_directory": downloads } : {},
      },
    },
  }),
  firefox: (port, downloads) => ({
    command: ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      browserName: "firefox",
      "moz:firefoxOptions": {
        binary: onPath("firefox-esr", "firefox"),
        args: ["-headless"],
        prefs: downloads ? { "browser.download.folderList": 2, "browser.download.dir": downloads } : {},
      },
    },
  }),
  webkit: (port) => ({
    command: [
      "xvfb-run",
      "--auto-servernum",
      "--server-args=-screen 0 1600x1200x24",
      "WebKitWebDriver",
      `--port=${port}`,
    ],
    // Xvfb has no GPU, and emulating one is slower than drawing without.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" },
    capabilities: { browserName: "MiniBrowser" },
  }),
};

// A signal would skip the exit handlers, and leave the driver and its browser running.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

export class Browser {
  /** `downloads` is a folder for saved files; WebKit's driver has no such setting. */
  static async open({ downloads } = {}) {
    const port = await findFreePort();
    const { command, env, capabilities } = ENGINES[engine](port, downloads);
    const server = spawn(command[0], command.slice(1), {
      stdio: "ignore",
      detached: true,
      env: { ...process.env, ...env },
    });
    const stop = () => {
      if (server.exitCode === null && server.signalCode === null) process.kill(-server.pid);
    };
    process.once("exit", stop);
    const url = `http://127.0.0.1:${port}`;
    await waitForServer(url, 30_000);
    const driver = WebDriver.createSession(new Executor(new HttpClient(url)), capabilities);
    await driver.manage().setTimeouts({ script: 10 * PATIENCE });
    const browser = Object.assign(new Browser(), { driver, server, stop, url });
    await browser.resize(1280, 800);
    return browser;
  }

  async close() {
    await this.driver.quit();
    const stopped = once(this.server, "exit");
    this.stop();
    await stopped;
    process.off("exit", this.stop);
  }

  /** Runs a function in the page and gives its result, awaited. Arguments and results must be JSON or elements. */
  run(script, ...values) {
    // WebKit's driver calls from outside the event loop. Microtasks then run at the next DOM callback, even
    // in the middle of a frame or of wasm, so the script gets a task of its own, as a user's action does.
    return this.driver.executeScript(
      `const { port1, port2 } = new MessageChannel();
      return new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(0);
      }).then(() => (port1.close(), (${script})(...arguments)));`,
      ...values,
    );
  }

  /** Waits until a function in the page gives something truthy, and gives that. */
  until(script, ...values) {
    return this.driver.wait(() => this.run(script, ...values), PATIENCE, `Still false: ${script}`, 25);
  }

  /** Loads a URL afresh, even if only its hash differs. */
  async visit(url) {
    if ((await this.driver.getCurrentUrl()).split("#")[0] === url.split("#")[0])
      await this.driver.get("about:blank");
    await this.driver.get(url);
  }

  /** Loads index.html or hanoi.html, and waits until the app has replaced the first frame. */
  async visitApp(url) {
    await this.visit(url);
    await this.until(() => document.querySelector("#hanoi-page:not([aria-busy])"));
    await this.frames();
  }

  frames() {
    return this.run(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
  }

  /** Sets the viewport. Only Chromium can go narrower than its smallest window. */
  async resize(width, height) {
    if (engine === "chromium") {
      return this.devtools("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: 1,
        mobile: false,
      });
    }
    const [extraWidth, extraHeight] = await this.run(() => [
      outerWidth - innerWidth,
      outerHeight - innerHeight,
    ]);
    await this.driver
      .manage()
      .window()
      .setRect({ width: width + extraWidth, height: height + extraHeight });
  }

  /** Chromium only. */
  async devtools(cmd, params = {}) {
    const session = (await this.driver.getSession()).getId();
    const response = await fetch(`${this.url}/session/${session}/goog/cdp/execute`, {
      method: "POST",
      body: JSON.stringify({ cmd, params }),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }

  async screenshot(path) {
    await writeFile(path, await this.driver.takeScreenshot(), "base64");
  }
}
