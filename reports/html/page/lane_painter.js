"use strict";

/** @typedef {{start: number, end: number, state: number, detail: string}} Interval */

/** Draws one lane, and says what is in it at a given time. */
class LanePainter {
  /**
   * @param {Lane} lane
   * @param {Timeline} timeline
   */
  constructor(lane, timeline) {
    this.lane = lane;
    this.sliceWidth = timeline.sliceWidth;
    this.canvas = element("canvas", "");
    /** @type {Interval[]} */
    this.intervals = [];
    for (let at = 0, picoseconds = 0; at < lane.intervals.length; at += 4) {
      const [gap, length, state, detail] = lane.intervals.slice(at, at + 4);
      const start = picoseconds + gap;
      picoseconds = start + length;
      this.intervals.push({ start: start / 1000, end: picoseconds / 1000, state, detail: timeline.details[detail] });
    }
  }

  /** The numbers of the states that occur. */
  usedStates() {
    const aggregated = this.lane.aggregate?.shares.flatMap((shares, state) => (shares.length > 0 ? [state] : []));
    return new Set(aggregated ?? this.intervals.map(({ state }) => state));
  }

  /** @param {{from: number, to: number}} span */
  intervalsIn({ from, to }) {
    return this.intervals.filter(({ start, end }) => end > from && start <= to);
  }

  /** @param {number} time */
  describe(time) {
    const { name, states, aggregate } = this.lane;
    const [interval] = this.intervalsIn({ from: time, to: time });
    if (interval) {
      const length = interval.end - interval.start;
      const when = `${formatTime(length)} from ${formatTime(interval.start, length / 100)}`;
      return `${name}: ${this.label(interval)}\n${when}`;
    }
    if (!aggregate || time < aggregate.from || time > aggregate.to) return "";
    const slice = Math.floor(time / this.sliceWidth);
    const shares = aggregate.shares.flatMap((of, state) => (of[slice] ? [`${states[state]} ${of[slice]}%`] : []));
    return [`${name}: shares of ${formatTime(this.sliceWidth)}`, ...shares].join("\n");
  }

  /** @param {Interval} interval */
  label({ state, detail }) {
    return [this.lane.states[state], detail].filter(Boolean).join(" · ");
  }

  /**
   * By state, how much of each column of pixels it covers.
   * @param {View} view
   * @param {Interval[]} intervals
   * @param {number} width
   */
  coverage(view, intervals, width) {
    const byState = this.lane.states.map(() => new Float32Array(width));
    /** @type {(state: number, start: number, end: number, share: number) => void} */
    const cover = (state, start, end, share) => {
      const left = Math.max(0, ((start - view.from) / view.span) * width);
      const right = Math.min(width, ((end - view.from) / view.span) * width);
      for (let x = Math.floor(left); x < right && left < right; ++x) {
        byState[state][x] += share * (Math.min(right, x + 1) - Math.max(left, x));
      }
    };
    // Snapping to pixels gives an interval that is wide enough straight edges.
    const pixel = view.span / width;
    /** @param {number} time */
    const snapped = (time) => view.from + Math.round((time - view.from) / pixel) * pixel;
    const sparse = intervals.length < width / 2;
    for (const { state, start, end } of intervals) {
      if (sparse && end - start >= pixel) cover(state, snapped(start), snapped(end), 1);
      else cover(state, start, end, 1);
    }
    const { from, to, shares } = this.lane.aggregate ?? { from: 0, to: 0, shares: [] };
    shares.forEach((slices, state) =>
      slices.forEach((percent, slice) => {
        const start = slice * this.sliceWidth;
        cover(state, Math.max(start, from), Math.min(start + this.sliceWidth, to), percent / 100);
      }),
    );
    return byState;
  }

  /**
   * @param {View} view
   * @param {{start: number, end: number}[]} safepoints
   */
  paint(view, safepoints) {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const context = blankContext(this.canvas);
    /** @param {number} time */
    const xOf = (time) => Math.min(Math.max(((time - view.from) / view.span) * width, -1), width + 1);
    const intervals = this.intervalsIn(view);
    this.paintShares(context, this.coverage(view, intervals, width), height);
    for (const interval of intervals) this.paintLabel(context, interval, xOf(interval.start), xOf(interval.end));
    context.fillStyle = "rgb(28 36 48 / 35%)";
    for (const { start, end } of safepoints) context.fillRect(xOf(start), 0, xOf(end) - xOf(start), height);
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Float32Array[]} byState
   * @param {number} height
   */
  paintShares(context, byState, height) {
    // A pause matters however short it is, and any other state gets a pixel.
    const least = this.lane.kind === "pause" ? height : 1;
    const heights = byState.map((columns) =>
      columns.map((share) => (share < 1e-9 ? 0 : Math.max(share * height, least))),
    );
    const totals = heights[0].map((_, x) => heights.reduce((sum, columns) => sum + columns[x], 0));
    const stacked = new Float32Array(totals.length);
    heights.forEach((columns, state) => {
      if (!columns.some(Boolean)) return;
      context.fillStyle = statePattern(this.lane.states[state], state);
      columns.forEach((wanted, x) => {
        const tall = wanted * Math.min(1, height / totals[x]);
        stacked[x] += tall;
        if (tall > 0) context.fillRect(x, height - stacked[x], 1, tall);
      });
    });
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Interval} interval
   * @param {number} left
   * @param {number} right
   */
  paintLabel(context, interval, left, right) {
    if (right - left < 8) return;
    context.fillStyle = "white";
    context.fillRect(Math.round(left), 0, 1, 20);
    const namesThread = this.lane.kind === "core" || this.lane.kind === "holder";
    const choices = namesThread ? [interval.detail] : [this.label(interval), this.lane.states[interval.state]];
    const text = choices.find((choice) => context.measureText(choice).width + 12 < right - left);
    if (!text) return;
    context.fillStyle = "rgb(255 255 255 / 85%)";
    context.fillRect(left + 4, 3, context.measureText(text).width + 6, 14);
    context.fillStyle = colours.ink;
    context.fillText(text, left + 7, 10.5);
  }
}
