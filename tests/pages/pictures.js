// Makes the pictures in docs/images/. Usage: node tests/pages/pictures.js LOCKSIM
import { fileURLToPath } from "node:url";
import { browser, openReport, painted } from "./browser.js";
import { counter, locksim } from "./program.js";

/** @param {string} name */
const saveAs = (name) => ({ path: fileURLToPath(new URL(`../../docs/images/${name}.png`, import.meta.url)) });
const sharpness = 2;

const settings = ["n=6", "hold=4us", "duration=400us"].flatMap((setting) => ["--set", setting]);
const { page: run } = await openReport(locksim("run", counter, "--jdk", "11", ...settings, "--html"), sharpness);
await run.addStyleTag({ content: "#timeline > :not(#lanes) { display: none }" });
await run.locator("#timeline").screenshot(saveAs("timeline"));
await run.selectOption("#step-cause", { index: 2 });
await run.locator("#headers").screenshot(saveAs("header"));

const varied = ["--vary", "n=1..32:x2", "--vary", "hold=200ns,1us,5us", "--set", "machine.cores=8"];
const swept = locksim("sweep", counter, ...varied, "--set", "duration=10ms", "--seeds", "5", "--html");
const { page: sweep } = await openReport(swept, sharpness);
await sweep.addStyleTag({ content: "#charts > :nth-child(n + 3) { display: none }" });
await painted(sweep);
await sweep.locator("#curves").screenshot(saveAs("sweep"));
await browser.close();
