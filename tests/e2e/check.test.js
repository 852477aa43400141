// Checking a program's output on the page: typed, pasted, opened and dropped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { By } from "selenium-webdriver";
import { positionAt, printed, solve } from "./support/classic.js";
import { Key, startUser } from "./support/user.js";

const user = startUser();

const OUTPUT = "Your program's output";
const RIGHT = printed(solve(3));
const WRONG = printed(solve(3).toSpliced(2, 1));

const output = () => user.run((name) => probe.locate(name).value, OUTPUT);

/** Pastes by the real clipboard, which is filled by copying from a field outside the widget. */
async function paste(text, tries = 10) {
  await user.run((text) => {
    window.source = Object.assign(document.createElement("textarea"), { value: text });
    document.body.append(source);
    source.focus();
    source.select();
  }, text);
  await user.press([Key.CONTROL, "c"]);
  await user.run(() => source.remove());
  await user.focus(OUTPUT);
  await user.press([Key.CONTROL, "a"], [Key.CONTROL, "v"]);
  // The system's clipboard fills in its own time, so a paste may come too soon.
  if ((await output()) !== text && tries > 1) await paste(text, tries - 1);
}

/** Runs in the browser. Drivers cannot drag from the desktop. */
function drop(files) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
  probe
    .find(".checking")
    .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

test("a paste is judged at once, and its moves can be scrubbed", async () => {
  await user.open();
  await user.click("Check");
  await paste(`How many disks? 3\n${RIGHT}Done.`);
  await user.sees({ verdict: "optimal", total: "7" });
  assert.match(await user.text("p.verdict"), /^Optimal for 3 disks, from A to C\./);
  assert.match(await user.text(".checking details"), /2 lines ignored.*How many disks/);
  await user.type("Step", "4");
  await user.sees({ position: positionAt(3, 4) });
});

test("a fault is named by its line, and the moves stop just before it", async () => {
  await user.open("#mode=check&disks=3");
  await paste(WRONG);
  await user.sees({ verdict: "illegal", total: "2" });
  assert.match(await user.text("p.verdict"), /line 3: .*disk 3.*disk 1/i);
  assert.equal(await user.text(".quote"), "Move disk 3 from A to C");
  await user.click("Go to the start", "Go to the fault");
  await user.sees({ step: "2", position: "ABC" });
});

test("typed text is checked on request, with a jump to its first detour", async () => {
  await user.open("#mode=check&disks=2&from=A&to=C");
  await user.type(OUTPUT, ["A B", "A C", "B A", "A C"].join(Key.RETURN));
  await user.click("Check the text");
  await user.sees({ verdict: "solved", total: "4" });
  await user.click("Go to move 3, the first off a shortest path");
  await user.sees({ step: "3", position: "CA" });
});

test("pinning the puzzle binds the checker, and unpinning frees it", async () => {
  await user.open("#mode=check");
  await user.click("Pin the puzzle above");
  await paste(RIGHT);
  await user.sees({ verdict: /^(unfinished|illegal)$/, hash: /disks=4/ });
  await user.click("Unpin");
  await user.sees({ verdict: "optimal" });
});

test("the text outlives an unreadable verdict, a bad setting and a change of mode", async () => {
  await user.open("#mode=check");
  await paste("Segmentation fault");
  await user.sees({ verdict: "unreadable" });
  await user.type("Number of disks", "x");
  await user.click("Watch", "Check");
  await user.sees({ mode: "check" });
  assert.equal(await output(), "Segmentation fault");
});

test("a file is opened from disk", async () => {
  await user.open("#mode=check");
  const chooser = await user.browser.driver.findElement(By.css("input[type=file]"));
  await chooser.sendKeys(await user.save("ada.txt", RIGHT.replaceAll("\n", "\r\n")));
  await user.sees({ verdict: "optimal" });
  assert.match(await user.text("p.verdict"), /^ada\.txt: Optimal/);
});

test("dropped files make a table of verdicts and a CSV file, and nothing is sent", async () => {
  await user.open("#mode=check&disks=3");
  user.site.requests.length = 0;
  await user.run(drop, [
    ["ada.txt", RIGHT],
    ["<b>bob.txt", WRONG],
    ["cy.txt", ""],
  ]);
  await user.until(() => probe.all("td.verdict").length === 3);
  const rows = await user.run(() =>
    probe.all(".files tr:has(td)").map((row) => [0, 1, 4].map((cell) => row.cells[cell].textContent)),
  );
  assert.deepEqual(rows, [
    ["ada.txt", "optimal", ""],
    ["<b>bob.txt", "illegal", "3"],
    ["cy.txt", "unreadable", ""],
  ]);
  await user.click("<b>bob.txt");
  await user.sees({ verdict: "illegal", total: "2" });
  const csv = await user.run(() => {
    // The file is caught on its way out, since WebKit's driver has no folder for downloads.
    HTMLAnchorElement.prototype.click = () => {};
    return new Promise((resolve) => {
      URL.createObjectURL = (blob) => (resolve(blob.text()), "blob:");
      probe.locate("Download as CSV").click();
    });
  });
  assert.match(csv, /ada\.txt.*optimal.*\r?\n.*bob\.txt.*illegal.*\r?\n.*cy\.txt.*unreadable/);
  assert.deepEqual(user.site.requests, []);
});

test("a million moves are checked with progress, and a file past the limit is refused", async () => {
  await user.open("#mode=check");
  const shares = await user.run(`async () => {
    const print = (n, from, to, via) => (n ? print(n - 1, from, via, to) + from + " " + to + "\\n" + print(n - 1, via, to, from) : "");
    // Numbered lines take the slower way, which lasts many frames on any machine.
    let step = 0;
    (${drop})([["twenty.txt", print(20, 1, 3, 2).replace(/^(?=.)/gm, () => "Step " + ++step + ": ")]]);
    const shares = new Set();
    await probe.until(() => (shares.add(probe.find(".checking progress")?.value), probe.find("p.verdict")));
    return [...shares].filter(Boolean);
  }`);
  assert.ok(shares.length > 1, "frames were drawn while it checked");
  await user.sees({ verdict: "optimal", total: "1048575" });
  await user.run(`() => (${drop})([["huge.txt", new Uint8Array(65 * 2 ** 20)]])`);
  await user.sees({ verdict: "unreadable" });
  assert.match(await user.text("p.verdict"), /64 MB/);
});
