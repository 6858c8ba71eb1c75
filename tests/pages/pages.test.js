import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { browser, openReport, painted } from "./browser.js";
import { counter, handOver, locksim, markup, scenarioFile } from "./program.js";

/** @typedef {import("playwright-core").Page} Page */

after(() => browser.close());

/**
 * Opens a folder's page, and checks that nothing goes wrong in it while it is used.
 * @param {string} folder
 * @param {(page: Page) => Promise<void>} use
 */
async function withReport(folder, use) {
  const { page, faults } = await openReport(folder);
  assert.deepEqual(faults, []);
  await use(page);
  await painted(page);
  assert.deepEqual(faults, []);
  await page.close();
}

/**
 * A point of a lane, at a fraction of its width.
 * @param {Page} page
 * @param {string} kind
 * @param {number} fraction
 * @returns {Promise<[x: number, y: number]>}
 */
async function pointIn(page, kind, fraction) {
  const canvas = page.locator(`.lane.${kind} canvas`).last();
  await canvas.scrollIntoViewIfNeeded();
  const box = await canvas.boundingBox();
  assert.ok(box);
  return [box.x + box.width * fraction, box.y + box.height / 2];
}

/**
 * @param {Page} page
 * @param {string} kind
 * @param {number} fraction
 */
async function tooltipIn(page, kind, fraction) {
  await page.mouse.move(...(await pointIn(page, kind, fraction)));
  return page.innerText("#tooltip");
}

/**
 * @param {Page} page
 * @param {string} selector
 */
const pixelsOf = (page, selector) =>
  page
    .locator(selector)
    .first()
    .evaluate((canvas) => /** @type {HTMLCanvasElement} */ (canvas).toDataURL());

test("the lanes say who did what, and zoom; names stay text", () =>
  withReport(locksim("run", handOver, "--html"), async (page) => {
    assert.equal(await page.innerText("h1"), markup);
    assert.equal(await page.locator("img").count(), 0);
    assert.match(await page.innerText("#summary"), /2 acquisitions/);
    assert.ok((await tooltipIn(page, "thread", 0.47)).startsWith(`${markup}: blocked · gate`));
    assert.match(await tooltipIn(page, "holder", 0.3), /held · first/);
    assert.match(await tooltipIn(page, "header", 0.1), /biasable/);
    assert.match(await tooltipIn(page, "header", 0.47), /heavyweight/);
    assert.equal(await page.locator(".lane.pause").innerText(), "safepoints");

    const whole = await pixelsOf(page, ".lane.thread canvas");
    await page.mouse.move(...(await pointIn(page, "thread", 0.25)));
    await page.mouse.down();
    await page.mouse.move(...(await pointIn(page, "thread", 0.5)));
    await page.mouse.up();
    assert.match(await page.innerText("#range"), /^1(\.0\d)? ms to 2(\.0\d)? ms/);
    assert.notEqual(await pixelsOf(page, ".lane.thread canvas"), whole);
    await page.keyboard.press("ArrowRight");
    assert.match(await page.innerText("#range"), /^1\.2\d ms/);
    await page.click("#zoom-all");
    assert.equal(await pixelsOf(page, ".lane.thread canvas"), whole);
  }));

test("the stepper draws each word's fields, also after a replay", () => {
  const trace = join(locksim("run", handOver, "--trace"), "trace.lst");
  return withReport(locksim("replay", trace, "--html"), async (page) => {
    const bits = async (side = "after") => (await page.locator(`#word-${side} .bits`).allTextContents()).join("");
    assert.equal(await bits("before"), "101".padStart(64, "0"));
    assert.match(await page.innerText("#word-after"), /biased to first[^]*epoch\s+0/);
    const [reason, biased] = [await page.innerText("#step-reason"), await bits()];
    await page.click("#step-on");
    assert.equal(await bits("before"), biased);
    assert.match(await bits(), /00$/);
    assert.match(await page.innerText("#step-reason"), /revocation/);
    await page.click("#step-back");
    assert.equal(await page.innerText("#step-reason"), reason);
    await page.selectOption("#step-cause", "inflated_by_contention");
    await page.click("#step-on");
    assert.match(await bits(), /10$/);
    await page.click("#step-show");
    assert.match(await page.innerText("#range"), /\(20 µs\)/);
  });
});

test("a long run says what it has aggregated", () => {
  const folder = locksim("run", counter, "--set", "duration=1s", "--set", "n=6", "--html");
  assert.ok(statSync(join(folder, "report.html")).size < 10e6);
  return withReport(folder, async (page) => {
    assert.match(await page.innerText("#aggregated"), /^Aggregated: [\d,]+ of [\d,]+ intervals/);
    assert.match(await tooltipIn(page, "core", 0.5), /shares of[^]*running \d+%/);
    const spinning = await pixelsOf(page, "#spin-chart canvas");
    await page.click("#zoom-in");
    await painted(page);
    assert.notEqual(await pixelsOf(page, "#spin-chart canvas"), spinning);
    assert.equal(await page.locator("#waits-chart .uplot").count(), 1);
  });
});

test("a hang leads the findings, and a lock without a header has no steps", () => {
  const hang = scenarioFile(`
objects: {a: {lock: ideal}, b: {lock: ideal}}
threads:
  one: {do: [{lock: a, do: [work: 1ms, lock: b]}]}
  two: {do: [{lock: b, do: [work: 1ms, lock: a]}]}
`);
  return withReport(locksim("run", hang, "--html"), async (page) => {
    assert.match(await page.innerText("#found.alarm"), /deadlock/);
    assert.match(await page.innerText("#headers"), /No header changed/);
    assert.equal(await page.locator(".lane.holder").count(), 2);
  });
});

test("a sweep has curves with their intervals, along any key", () => {
  const varied = ["n=1,2,4", `name==1+1,${markup}`, "hold=1us,4us"].flatMap((axis) => ["--vary", axis]);
  return withReport(locksim("sweep", counter, ...varied, "--seeds", "3", "--html"), async (page) => {
    const legend = page.locator(".u-legend").first();
    assert.deepEqual(await legend.locator(".u-label").allTextContents(), ["n", "hold=1us", "hold=4us"]);
    await page.locator(".u-over").first().hover();
    await painted(page);
    assert.match(await legend.innerText(), /K\/s ± [\d.]+K?\/s/);
    await page.getByLabel("A curve for each").selectOption("name");
    assert.deepEqual(await legend.locator(".u-label").allTextContents(), ["n", "name==1+1", `name=${markup}`]);
    await page.getByLabel("Along x").selectOption("name");
    assert.deepEqual(await legend.locator(".u-label").allTextContents(), ["name", "n=1", "n=2", "n=4"]);
  });
});
