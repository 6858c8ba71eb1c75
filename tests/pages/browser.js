// Opens pages in the Chromium on the PATH.
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const browser = await chromium.launch({
  executablePath: execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

/**
 * `faults` collects what a page must never do: complain, ask for another file, or open a dialog.
 * @param {string} folder
 */
export async function openReport(folder, deviceScaleFactor = 1) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, offline: true, deviceScaleFactor });
  const url = pathToFileURL(join(folder, "report.html")).href;
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(String(error.stack)));
  page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
  page.on("request", (request) => request.url() === url || faults.push(request.url()));
  await page.goto(url);
  await painted(page);
  return { page, faults };
}

/** @param {import("playwright-core").Page} page */
export function painted(page) {
  return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}
