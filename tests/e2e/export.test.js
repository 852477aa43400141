// The Export dialog, and the files that it saves.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { openDialogs } from "./support/dialogs.js";
import { engine } from "./support/browser.js";
import { serve } from "./support/server.js";

const site = await serve();
const { browser, press, type, status, saved, violations, close } = await openDialogs();
after(() => close().finally(site.close));

const saves = { skip: engine === "webkit" && "its driver has no download folder" };

async function exporting(settings, ...choices) {
  await browser.visitApp(`${site.url}#${settings}`);
  await press("Export", ...choices);
}

test("each picture is saved in each format", saves, async () => {
  for (const subject of ["Towers", "Graph", "Tree", "Filmstrip"]) {
    // Chromium lets one page start only ten downloads a second.
    await exporting("step=5");
    const name = `hanoi-${subject.toLowerCase()}`;
    await press(subject, "Save SVG");
    const [, width] = String(await saved(`${name}.svg`)).match(/^<svg [^>]* width="(\d+)"/);
    await press("Save PNG");
    assert.ok(Math.abs((await saved(`${name}.png`)).readUInt32BE(16) - 3 * width) <= 1);
    await press("Save TikZ");
    assert.match(String(await saved(`${name}.tex`)), /\\end\{tikzpicture\}\n$/);
  }
});

test("the preview is painted to its last frame, and again when a choice changes", async () => {
  const lastFrameHasColour = (wanted) => {
    const canvas = document.querySelector("dialog canvas");
    const [width, height] = [canvas.width / 4, canvas.height / 8];
    const { data } = canvas.getContext("2d").getImageData(3 * width, 7 * height, width, height);
    const pixels = [...new Uint32Array(data.buffer)].map((pixel) => [pixel & 0xff, (pixel >> 16) & 0xff]);
    const isPainted = pixels.some(([red]) => red < 128);
    return isPainted && pixels.some(([red, blue]) => blue - red > 100) === wanted;
  };
  await exporting("disks=64", "Filmstrip");
  await browser.until(lastFrameHasColour, true);
  await press("Black and white");
  await browser.until(lastFrameHasColour, false);
});

test("black and white has only greys", saves, async () => {
  await exporting("step=5", "Black and white", "Save SVG");
  const colours = String(await saved("hanoi-towers.svg")).match(/#[0-9a-f]{6}/g);
  for (const colour of colours) assert.match(colour, /^#(..)\1\1$/);
});

test("a GIF plays from the first step of its range to the last", saves, async () => {
  await exporting("disks=1", "Animation", "Save GIF");
  const gif = [...(await saved("hanoi-animation.gif"))];
  const seen = await browser.run(async (bytes) => {
    const decoder = new ImageDecoder({ type: "image/gif", data: new Uint8Array(bytes) });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount } = decoder.tracks.selectedTrack;
    const context = new OffscreenCanvas(600, 320).getContext("2d");
    const hasDisk = (left) => {
      const pixels = new Uint32Array(context.getImageData(left, 0, 200, 320).data.buffer);
      // The dashed line of a flight has the same colour, but far fewer pixels.
      return pixels.filter((pixel) => pixel === 0xff009fe6).length > 1000;
    };
    const frames = [];
    for (const frameIndex of [0, 6, frameCount - 1]) {
      context.drawImage((await decoder.decode({ frameIndex })).image, 0, 0);
      frames.push([0, 200, 400].map(hasDisk).map(Number).join(""));
    }
    return [frameCount, ...frames];
  }, gif);
  assert.deepEqual(seen, [13, "100", "010", "001"]);
});

test("a long GIF shows progress and can be cancelled", async () => {
  await exporting("disks=8", "Animation", "Save GIF");
  await browser.until(() => document.querySelector("dialog progress").value > 0);
  await press("Cancel");
  assert.equal(await status(), "Cancelled.");
  assert.equal(await browser.run(() => document.activeElement.textContent), "Save GIF");
});

test("the moves of a range are saved as text and CSV", saves, async () => {
  await exporting("disks=3", "Moves");
  await type("range", "2..4");
  await press("Save CSV");
  assert.equal(String(await saved("hanoi-moves.csv")), "move,disk,from,to\r\n3,1,C,B\r\n4,3,A,C\r\n");
  await press("Save text");
  assert.equal(String(await saved("hanoi-moves.txt")), "Move disk 1 from C to B\nMove disk 3 from A to C\n");
});

test("a range that is too long is refused with the limit", async () => {
  await exporting("disks=64&step=2^63", "Filmstrip");
  assert.equal(await status(), "");
  await type("range", "0..end");
  for (const subject of ["Filmstrip", "Animation", "Moves"]) {
    await press(subject);
    assert.match(await status(), /^range: 18,446,744,073,709,551,615 moves are too many.* The limit is \d/);
  }
});

test("with the answers hidden, only the user's moves can be exported", async () => {
  await exporting("answers=hide&moves=AC", "Moves");
  const lines = await browser.run(() => document.querySelector("dialog textarea").value);
  assert.equal(lines, "Move disk 1 from A to C\n");
  await type("range", "0..2");
  assert.match(await status(), /from 0 to 1,/);
  await press("Tree");
  assert.match(await status(), /no tree/);
});

test("it has no accessibility findings", async () => {
  for (const theme of ["light", "dark"]) {
    await exporting(`theme=${theme}`);
    for (const subject of ["Filmstrip", "Moves"]) {
      await press(subject);
      assert.deepEqual(await violations(), []);
    }
  }
});
