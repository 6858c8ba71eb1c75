"use strict";

/** @type {[title: string, kinds: Lane["kind"][]][]} */
const laneSections = [
  ["Pauses", ["pause"]],
  ["Threads", ["group", "thread"]],
  ["Cores", ["core"]],
  ["Locks", ["holder", "header"]],
];

/** @param {LanePainter[]} painters */
function stateKeys(painters) {
  const used = painters.flatMap((painter) =>
    [...painter.usedStates()].map((number) => /** @type {const} */ ([painter.lane.states[number], number])),
  );
  return [...new Map(used.sort((a, b) => a[1] - b[1]))].map(([state, number]) => {
    const swatch = element("canvas", "");
    const context = blankContext(swatch, 22, 14);
    context.fillStyle = statePattern(state, number);
    context.fillRect(0, 0, 22, 14);
    return element("span", "key", swatch, state);
  });
}

/** @param {LanePainter} painter */
function laneRow({ lane, canvas }) {
  const name = element("span", "", lane.kind === "header" ? `${lane.name} header` : lane.name);
  name.title = lane.name;
  return element("div", `lane ${lane.kind}`, name, canvas);
}

/**
 * Long sections come last, where they hide no others.
 * @param {LanePainter[]} painters
 */
function sectionsOf(painters) {
  const longSection = 24;
  return laneSections
    .map(([title, kinds]) => ({ title, members: painters.filter(({ lane }) => kinds.includes(lane.kind)) }))
    .filter(({ members }) => members.length > 0)
    .sort((a, b) => Math.max(a.members.length, longSection) - Math.max(b.members.length, longSection))
    .map(({ title, members }) => {
      const heading = element("summary", "", element("b", "", title), ...stateKeys(members));
      const section = element("details", "", heading, ...members.map(laneRow));
      section.open = true;
      return section;
    });
}

/**
 * @param {HTMLCanvasElement} ruler
 * @param {View} view
 */
function paintRuler(ruler, view) {
  const width = ruler.clientWidth;
  const context = blankContext(ruler);
  const least = (view.span * 110) / Math.max(width, 110);
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = decade * ([1, 2, 5].find((factor) => decade * factor >= least) ?? 10);
  context.fillStyle = colours.ink;
  for (let tick = Math.ceil(view.from / step); tick * step <= view.to; ++tick) {
    const x = Math.round(((tick * step - view.from) / view.span) * width);
    const text = formatTime(tick * step, step);
    context.fillRect(x, 4, 1, 16);
    if (x + context.measureText(text).width + 4 < width) context.fillText(text, x + 4, 10);
  }
}

/**
 * @param {Timeline} timeline
 * @param {string[]} omissions
 */
function aggregationNote({ intervalCount, aggregatedCount, sliceWidth, lanes }, omissions) {
  if (aggregatedCount === 0) return omissions.join(" ");
  const spans = lanes.flatMap(({ kind, aggregate }) => (aggregate && kind !== "group" ? [aggregate] : []));
  const from = Math.min(...spans.map((span) => span.from));
  const to = Math.max(...spans.map((span) => span.to));
  const note =
    `Aggregated: ${formatCount(aggregatedCount)} of ${formatCount(intervalCount)} intervals, between ` +
    `${formatTime(from)} and ${formatTime(to, sliceWidth / 10)}, are shown as each state's share of slices of ` +
    `${formatTime(sliceWidth)}. Those before and after are exact; --timeline and --perfetto write them all.`;
  return [note, ...omissions].join(" ");
}

/**
 * @param {LanePainter} painter
 * @param {View} view
 */
function describeOnHover(painter, view) {
  const tooltip = byId("tooltip");
  painter.canvas.addEventListener("pointerleave", () => (tooltip.hidden = true));
  painter.canvas.addEventListener("pointermove", (event) => {
    tooltip.textContent = painter.describe(timeAtPointer(view, painter.canvas, event));
    tooltip.hidden = tooltip.textContent === "";
    tooltip.style.left = `${Math.min(event.clientX + 14, innerWidth - tooltip.offsetWidth - 20)}px`;
    tooltip.style.top = `${event.clientY - tooltip.offsetHeight - 10}px`;
  });
}

/**
 * Only lanes in sight are painted, so hundreds cost no more than a screenful.
 * @param {LanePainter[]} painters
 * @param {View} view
 * @param {HTMLCanvasElement} ruler
 */
function keepPainted(painters, view, ruler) {
  const lanes = byId("lanes");
  const safepoints = painters.find(({ lane }) => lane.kind === "pause" && lane.name === "safepoints");
  let stale = new Set(painters);
  const paintStale = () => {
    const { top, bottom } = lanes.getBoundingClientRect();
    const due = [...stale].filter(({ canvas }) => {
      const box = canvas.getBoundingClientRect();
      return box.bottom > top && box.top < bottom;
    });
    const bands = safepoints?.intervalsIn(view).filter(({ start, end }) => end - start > view.span / 2000) ?? [];
    for (const painter of due) {
      painter.paint(view, painter === safepoints ? [] : bands);
      stale.delete(painter);
    }
  };
  const paintAll = () => {
    stale = new Set(painters);
    const [from, to] = [view.from, view.to].map((time) => formatTime(time, view.span / 100));
    byId("range").textContent = `${from} to ${to} (${formatTime(view.span)})`;
    paintRuler(ruler, view);
    paintStale();
  };
  lanes.onscroll = paintStale;
  lanes.addEventListener("toggle", paintAll, { capture: true });
  view.addEventListener("change", paintAll);
  new ResizeObserver(paintAll).observe(lanes);
}

/**
 * @param {RunData} data
 * @param {View} view
 */
function showTimeline({ timeline, omissions }, view) {
  const lanes = byId("lanes");
  const ruler = /** @type {HTMLCanvasElement} */ (byId("ruler"));
  const painters = timeline.lanes.map((lane) => new LanePainter(lane, timeline));
  lanes.append(...sectionsOf(painters));
  byId("aggregated").textContent = aggregationNote(timeline, omissions);
  for (const painter of painters) describeOnHover(painter, view);
  steerView(view, lanes, ruler);
  keepPainted(painters, view, ruler);
}
