// Working the page's dialogs as a user does, and collecting what they save.
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Browser } from "./browser.js";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

export async function openDialogs() {
  const downloads = mkdtempSync(join(tmpdir(), "hanoi-downloads-"));
  const browser = await Browser.open({ downloads });
  const labelled = (label) =>
    browser.until(
      (label) =>
        [...document.querySelectorAll(".menu :is(button, a, label)")].find(
          (control) => control.textContent === label,
        ),
      label,
    );
  return {
    browser,
    async press(...labels) {
      for (const label of labels) {
        await (await labelled(label)).click();
        await browser.frames();
      }
    },
    async type(name, text) {
      const field = await browser.until((name) => document.querySelector(`[data-name=${name}]`), name);
      await field.click();
      await browser.run((field) => field.select(), field);
      await browser.driver.actions().sendKeys(text).perform();
      await browser.frames();
    },
    status: () => browser.run(() => document.querySelector(".choices > [role=status]").textContent),
    /** Waits for a download, and takes it out of the folder. */
    async saved(name) {
      const path = join(downloads, name);
      const isWhole = () => existsSync(path) && readFileSync(path).length > 0;
      await browser.driver.wait(isWhole, 60_000, `${name} was not saved`, 50);
      const bytes = readFileSync(path);
      rmSync(path);
      return bytes;
    },
    async violations() {
      await browser.driver.executeScript(axe);
      return browser.run(async () =>
        (await globalThis.axe.run("dialog")).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
    },
    async close() {
      await browser.close();
      rmSync(downloads, { recursive: true });
    },
  };
}
