// What locksim writes into a page. Times are in nanoseconds, unless they say otherwise.

interface RunData {
  name: string;
  summary: string;
  findings: string;
  foundSomething: boolean;
  omissions: string[];
  timeline: Timeline;
  distributions: Distribution[];
  spinBudgets: SpinBudget[];
  headers: HeaderSteps;
}

interface Timeline {
  end: number;
  sliceWidth: number;
  intervalCount: number;
  aggregatedCount: number;
  details: string[];
  lanes: Lane[];
}

interface Lane {
  kind: "pause" | "group" | "thread" | "core" | "holder" | "header";
  name: string;
  states: string[];
  /** Four numbers each: picoseconds since the last one ended, its length in picoseconds, its state, its detail. */
  intervals: number[];
  /** Stands in for the intervals from `from` to `to`: by state, and then by slice of the whole run, a percentage. */
  aggregate?: { from: number; to: number; shares: number[][] };
}

/** Counts in logarithmic bins. The first begins at 1 ns, and takes all that is shorter. */
interface Distribution {
  name: string;
  binsPerDecade: number;
  waits: number[];
  holds: number[];
}

interface SpinBudget {
  name: string;
  rounds: number;
  roundsPerPoint: number;
  points: [time: number, last: number, lowest: number, highest: number][];
}

/** The steps are the `first` of all `count` changes, and then up to `laterPerCause` of each cause. */
interface HeaderSteps {
  count: number;
  first: number;
  laterPerCause: number;
  steps: HeaderStep[];
}

interface HeaderStep {
  number: number;
  time: number;
  thread: string;
  line: number;
  object: string;
  cause: string;
  reason: string;
  before: Word;
  after: Word;
}

interface Word {
  hex: string;
  text: string;
  /** From the highest bit. */
  fields: [shift: number, width: number, name: string, value: string][];
}

/** Variants are numbered with the last axis changing fastest. */
interface SweepData {
  name: string;
  seeds: number;
  comparison: string;
  failures: string;
  axes: Axis[];
  measures: Measure[];
}

interface Axis {
  key: string;
  values: string[];
}

/** By variant: the mean over the seeds, and half the width of its 95% interval. */
interface Measure {
  label: string;
  unit: "per_second" | "ns" | "share";
  means: (number | null)[];
  margins: number[];
}

declare const uPlot: typeof import("uplot");
