// Prints the seconds that headless Chromium takes from asking for FOLDER/report.html to having painted it, and what
// the page says that it has aggregated. Usage: node bench/open_page.mjs FOLDER
import { browser, openReport } from "../tests/pages/browser.js";

const { page, faults } = await openReport(process.argv[2]);
if (faults.length > 0) throw new Error(faults.join("\n"));
console.log(await page.evaluate(() => performance.now() / 1000));
console.log(await page.innerText("#aggregated"));
await browser.close();
