// The notebook example, run in JupyterLab and exported as a page.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { Key } from "selenium-webdriver";
import { waitForUrl } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { Browser } from "../e2e/support/browser.js";
import { serve } from "../e2e/support/server.js";
import { copyExample } from "./support/example.js";
import { Figure, assertNothingRemote, press } from "./support/figure.js";

describe("Jupyter", () => {
  const notes = copyExample("jupyter", "hanoi.js");
  // The developer's own settings, workspaces and trusted notebooks stay untouched.
  const env = {
    JUPYTER_CONFIG_DIR: notes.path(".config"),
    JUPYTER_DATA_DIR: notes.path(".data"),
    IPYTHONDIR: notes.path(".ipython"),
  };
  let browser, lab;

  const command = (id, args = {}) =>
    browser.run(async (id, args) => void (await window.jupyterapp.commands.execute(id, args)), id, args);
  const first = () => Figure.find(browser, "hanoi-tower[disks='3']");
  const cells = () => {
    const { widgets, activeCellIndex } = window.jupyterapp.shell.currentWidget.content;
    return [widgets.map((cell) => cell.model.type), activeCellIndex];
  };

  before(async () => {
    const [port, token] = [await findFreePort(), randomUUID()];
    const options = [
      "--no-browser",
      "--allow-root",
      "--expose-app-in-browser",
      "--ip=127.0.0.1",
      `--port=${port}`,
      `--IdentityProvider.token=${token}`,
      // These three would go to the network.
      "--LabApp.news_url=None",
      "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
      "--LabApp.extension_manager=readonly",
    ];
    const settings = notes.path(".config/lab/user-settings/@jupyterlab/apputils-extension");
    mkdirSync(settings, { recursive: true });
    writeFileSync(`${settings}/notification.jupyterlab-settings`, '{ "fetchNews": "false" }');
    lab = spawn("jupyter-lab", options, {
      cwd: notes.path(),
      env: { ...process.env, ...env },
      stdio: "ignore",
    });
    await waitForUrl(`http://127.0.0.1:${port}/api`, 60_000);

    browser = await Browser.open();
    await browser.visit(`http://127.0.0.1:${port}/lab/tree/recursion.ipynb?token=${token}`);
    await browser.until(
      () => window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === "idle",
    );
    await browser.until(() => !document.querySelector("#jupyterlab-splash"));
    await command("notebook:run-all-cells");
  });
  after(async () => {
    await browser?.close();
    if (lab?.kill()) await once(lab, "exit");
  });

  it("draws, with nothing from another site", async () => {
    await (await first()).assertDraws("ABB");
    await assertNothingRemote(browser);
  });

  it("shows the moves that a cell computed", async () => {
    const figure = await Figure.find(browser, "hanoi-tower[moves]");
    await figure.focus();
    await press(browser, Key.END);
    assert.deepEqual([await figure.get("step"), await figure.get("position")], ["15", "CCCC"]);
  });

  it("steps by keyboard without leaving the cell", async () => (await first()).assertStepsInPlace(cells));

  it("takes pegs and digits that are also the notebook's shortcuts", async () => {
    const figure = await first();
    const setMode = (mode) =>
      browser.run(
        (element, mode) => (element.setAttribute("mode", mode), element.ready),
        figure.element,
        mode,
      );
    await figure.focus();
    const before = await browser.run(cells);
    await browser.run((element) => element.shadowRoot.querySelector("[part~=step]").select(), figure.element);
    await browser.run((element) => element.shadowRoot.querySelector("[part~=step]").focus(), figure.element);
    await press(browser, "0", Key.ENTER);
    assert.equal(await figure.get("step"), "0");
    await setMode("play");
    await figure.focus();
    await press(browser, "a", "c", "1", "2");
    assert.equal(await figure.get("position"), "ABC");
    assert.deepEqual(await browser.run(cells), before);
  });

  it("draws again when the notebook is saved and the page reloaded", async () => {
    await command("docmanager:save");
    await browser.driver.navigate().refresh();
    await browser.until(
      () => document.querySelector(".jp-Notebook") && !document.querySelector("#jupyterlab-splash"),
    );
    await (await first()).assertDraws("ABB");
  });

  it("is legible in the light theme and follows a change to the dark one", async () => {
    await (await first()).assertLegible("light", "jupyter");
    await command("apputils:change-theme", { theme: "JupyterLab Dark" });
    await browser.until(
      () => document.body.dataset.jpThemeLight === "false" && !document.querySelector("#jupyterlab-splash"),
    );
    await (await first()).assertLegible("dark", "jupyter");
  });

  it("draws in the page that nbconvert exports", async (test) => {
    // The template's own libraries come from a CDN, and the figure needs none of them.
    const offline = ["require_js_url", "mathjax_url", "mermaid_js_url"].map(
      (name) => `--HTMLExporter.${name}=data:,`,
    );
    notes.run(["jupyter-nbconvert", "--to=html", "--execute", ...offline, "recursion.ipynb"], env);
    const server = await serve(notes.path());
    test.after(() => server.close());
    await browser.visit(`${server.url}recursion.html`);
    await (await first()).assertDraws("ABB");
    await assertNothingRemote(browser);
  });
});
