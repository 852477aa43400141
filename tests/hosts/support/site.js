// The tests that every generated site shares: a page "Recursion" that links to a page "Counting".
import { after, before, beforeEach, it } from "node:test";
import { Browser } from "../../e2e/support/browser.js";
import { serve } from "../../e2e/support/server.js";
import { Figure, assertNothingRemote, click } from "./figure.js";

/**
 * Call inside `describe`. `build(url)` fills the folder `output`, and `darken(browser)` chooses the
 * dark theme as a reader would. The result holds the browser and the first page's figure for further tests.
 */
export function testSite(name, { output, build, darken }) {
  const site = {};
  before(async () => {
    site.server = await serve(output);
    build(site.server.url);
    site.browser = await Browser.open();
  });
  after(async () => {
    site.server?.close();
    await site.browser?.close();
  });
  beforeEach(async () => {
    await site.browser.visit(site.server.url);
    site.figure = await Figure.find(site.browser);
  });

  it("draws, with nothing from another site", async () => {
    await site.figure.assertDraws("ABB");
    await assertNothingRemote(site.browser);
  });

  it("steps by keyboard without turning the page", () => site.figure.assertStepsInPlace());

  it("draws after following a link, and after going back", async () => {
    await click(site.browser, "a[href*=counting]");
    await (await Figure.find(site.browser, "hanoi-tower[disks='5']")).assertDraws("ABBAA");
    await site.browser.driver.navigate().back();
    const figure = await Figure.find(site.browser, "hanoi-tower[disks='3']");
    await figure.assertDraws("ABB");
    await figure.assertStepsInPlace();
  });

  it("is legible in the light theme and follows a change to the dark one", async () => {
    await site.figure.assertLegible("light", name);
    await darken(site.browser);
    await site.figure.assertLegible("dark", name);
  });

  return site;
}
