// Reads perfetto.json with another reader of its format: the trace engine of Chrome's DevTools.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { handOver, locksim, markup } from "./program.js";

// By a computed name, so that the type check need not read the engine's thousands of declarations.
const engine = "@paulirish/trace_engine";
const { analyzeEvents } = await import(`${engine}/analyze-trace.mjs`);
const { Helpers } = await import(engine);

/** @typedef {{name: string, cat: string, tid: number, ts: number, dur: number, args: any}} Slice */

const file = join(locksim("run", handOver, "--perfetto"), "perfetto.json");
/** @type {Slice[]} */
const events = JSON.parse(readFileSync(file, "utf8")).traceEvents;
const { data } = (await analyzeEvents(events)).parsedTrace;
const threadsProcess = 2;

/** @param {Slice} slice */
const threadOf = ({ tid }) => data.Meta.threadsInProcess.get(threadsProcess).get(tid).args.name;

/**
 * @param {string} category
 * @returns {Slice[]}
 */
const asyncSlices = (category) =>
  Helpers.Trace.createMatchedSortedSyntheticEvents(events.filter(({ cat }) => cat === category));

test("a thread's states follow each other", () => {
  /** @type {{name: string, entries: Slice[]}[]} */
  const threads = [...data.Renderer.processes.get(threadsProcess).threads.values()];
  const states = threads.find(({ name }) => name === markup)?.entries.filter(({ cat }) => cat === "state") ?? [];
  const long = states.filter(({ dur }) => dur > 300).map(({ name }) => name);
  assert.deepEqual(long, ["sleeping", "blocked", "running"]);
  states.slice(1).forEach(({ ts }, at) => assert.ok(Math.abs(states[at].ts + states[at].dur - ts) < 1e-6));
});

test("an arrow leads from the unpark to the wake-up", () => {
  /** @type {Slice[][]} */
  const flows = data.Flows.flows;
  assert.deepEqual(
    flows.map((flow) => flow.map((slice) => `${slice.name} of ${threadOf(slice)}`)),
    [["unpark of first", `wake-up of ${markup}`]],
  );
});

test("holds and safepoints have their beginnings and ends", () => {
  assert.deepEqual(
    asyncSlices("hold").map(({ name, dur, args }) => [name, args.data.beginEvent.args.thread, Math.round(dur / 1000)]),
    [
      ["gate", "first", 1],
      ["gate", markup, 1],
    ],
  );
  assert.ok(asyncSlices("safepoint").some(({ name, ts }) => name === "safepoint: revoke_bias" && ts > 1500));
});
