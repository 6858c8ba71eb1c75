// Runs the program that $LOCKSIM or the first argument names.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const counter = fileURLToPath(new URL("../counter.yaml", import.meta.url));

const scratch = mkdtempSync(join(tmpdir(), "locksim-pages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

export const markup = "</script><!--<img src=x onerror=alert(1)>";

// The first thread takes the bias and holds the lock for 1 ms; the second asks for it half-way, and parks.
export const handOver = scenarioFile(`
name: "${markup}"
jvm: {flags: -XX:BiasedLockingStartupDelay=0}
objects: {gate: {class: Gate}}
threads:
  first: {do: [sleep_until: 1ms, {sync: gate, do: [work: 1ms]}, sleep_until: 4ms]}
  "${markup}": {do: [sleep_until: 1500us, {sync: gate, do: [work: 1ms]}]}
`);

/** @param {string} text */
export function scenarioFile(text) {
  const path = join(mkdtempSync(join(scratch, "in-")), "scenario.yaml");
  writeFileSync(path, text);
  return path;
}

/**
 * Returns the folder that it wrote to.
 * @param {...string} words
 */
export function locksim(...words) {
  const out = mkdtempSync(join(scratch, "out-"));
  const done = spawnSync(process.env.LOCKSIM ?? process.argv[2], [...words, "--out", out], { encoding: "utf8" });
  if (done.status !== 0 && done.status !== 1) throw done.error ?? new Error(done.stderr);
  return out;
}
