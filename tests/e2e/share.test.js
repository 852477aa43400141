// The Share dialog: what it gives must work where it is pasted.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { Key } from "selenium-webdriver";
import { openDialogs } from "./support/dialogs.js";
import { engine } from "./support/browser.js";
import { dist, serve } from "./support/server.js";

const site = await serve();
const { browser, press, type, status, saved, violations, close } = await openDialogs();
after(() => close().finally(site.close));

const saves = { skip: engine === "webkit" && "its driver has no download folder" };
const snippet = () => browser.run(() => document.querySelector("dialog textarea").value);
const previewStep = () =>
  browser.run(() => document.querySelector(".live").shadowRoot.querySelector("[part=step]").value);

async function share(settings, page = site.url) {
  await browser.visitApp(`${page}#${settings}`);
  await press("Share");
}

test("a local page gives no link until it knows where the file will be", async () => {
  await share("disks=5&step=12");
  assert.equal(await snippet(), "");
  await type("folder", "http://localhost:8080/");
  assert.match(await status(), /students can open/);
  await type("folder", "https://example.edu/cs 1");
  assert.equal(await snippet(), "https://example.edu/cs%201/hanoi.html#disks=5&step=12");
  await press("Copy");
  assert.equal(await status(), "Copied.");
});

test("the choices reach the iframe and the preview, and a bad range is refused", async () => {
  await share("disks=5&step=12");
  await press("Iframe", "Graph");
  await type("range", "20..40");
  assert.match(await status(), /^range: .* past the end/);
  assert.equal(await snippet(), "");
  await type("range", "20..30");
  assert.equal(await previewStep(), "20");
  await press("None");
  assert.equal(
    await snippet(),
    '<iframe src="hanoi.html#embed&amp;disks=5&amp;range=20..30&amp;views=towers&amp;controls=none" width="700" height="450" title="Tower of Hanoi"></iframe>',
  );
});

test("a link opens at the lesson on show", async () => {
  await browser.visitApp(`${site.url}#step=12`);
  await browser.run(() => document.querySelector(".tabs > :nth-child(2)").click());
  await press("Share");
  await type("folder", "https://example.edu/");
  assert.equal(await snippet(), "https://example.edu/hanoi.html#step=12&views=towers,graph,bits");
});

test("the iframe has room for the recursion", async () => {
  await share("disks=5&step=12");
  await press("Iframe", "Recursion");
  await browser.visit(site.add("lesson.html", `<!doctype html>${await snippet()}`));
  const hidden = await browser.until(() => {
    const framed = document.querySelector("iframe").contentDocument;
    const lesson = framed.querySelector("#hanoi-page:not([aria-busy]) .lessons");
    return lesson && { pixels: lesson.scrollHeight - lesson.clientHeight };
  });
  assert.deepEqual(hidden, { pixels: 0 });
});

test("keys in the preview change neither the page nor the snippet", async () => {
  await share("step=3");
  await press("Element");
  const before = await snippet();
  await browser.run(() =>
    document.querySelector(".live").shadowRoot.querySelector("[part=timeline]").focus(),
  );
  await browser.driver.actions().sendKeys(Key.ARROW_RIGHT).perform();
  await browser.frames();
  assert.equal(await previewStep(), "4");
  assert.equal(await browser.run(() => document.querySelector("[part=step]").value), "3");
  assert.equal(await snippet(), before);
});

test("hanoi.html hands over files that run its snippets, with labels as text", saves, async () => {
  const labels = '<img src=x>,"&amp;*a*,</script>#';
  await share(`step=5&labels=${encodeURIComponent(labels)}`, pathToFileURL(`${dist}/hanoi.html`));
  await press("Element", "Download hanoi.js");
  site.add("copy/hanoi.js", await saved("hanoi.js"));
  const element = await snippet();
  await press("Iframe", "Download hanoi.html");
  const page = await saved("hanoi.html");
  assert.match(page.toString(), /^<!doctype html>\n<html lang="en">/);
  site.add("copy/hanoi.html", page);

  await browser.visit(site.add("copy/notes.html", `<!doctype html>${element}${await snippet()}`));
  const shown = await browser.run(async () => {
    const tower = document.querySelector("hanoi-tower");
    await tower.ready;
    const still = [...tower.querySelectorAll("svg text")].slice(0, 3).map((text) => text.textContent);
    return [String(tower.step), tower.getAttribute("labels"), still.join(), document.images.length];
  });
  assert.deepEqual(shown, ["5", labels, labels, 0]);
  const framed = await browser.until(() => {
    const frame = frames[0].document.querySelector(":not([aria-busy]) > [data-place=frame]");
    return frame && [frame.querySelector("[part=step]").value, frame.querySelector("svg text").textContent];
  });
  assert.deepEqual(framed, ["5", "<img src=x>"]);
});

test("an attempt too long for a link is offered as a file", saves, async () => {
  const moves = Array(1200).fill("AB,BA").join();
  await share(`mode=play&moves=${moves}`);
  await press("Iframe", "Download attempt.txt");
  assert.doesNotMatch(await snippet(), /moves/);
  assert.equal(String(await saved("attempt.txt")), moves);
});

test("it has no accessibility findings, and Escape returns to its button", async () => {
  for (const theme of ["light", "dark"]) {
    await share(`theme=${theme}`);
    assert.deepEqual(await violations(), []);
    await press("Element");
    assert.deepEqual(await violations(), []);
  }
  await browser.driver.actions().sendKeys(Key.ESCAPE).perform();
  await browser.until(() => !document.querySelector("dialog"));
  assert.equal(await browser.run(() => document.activeElement.textContent), "Share");
});

test("an example closes its dialog and keeps the theme", async () => {
  await browser.visitApp(`${site.url}#theme=dark`);
  await press("Examples");
  await (await browser.run(() => document.querySelector("dialog a[href*=cyclic] > b"))).click();
  await browser.until(() => !document.querySelector("dialog"));
  assert.equal(await browser.run(() => location.hash), "#disks=3&rules=cyclic&theme=dark");
});
