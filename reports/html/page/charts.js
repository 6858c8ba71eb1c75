// What the charts have in common, on top of uPlot.
"use strict";

/** @typedef {import("uplot")} Chart */
/** @typedef {(value: number) => string} Format */

const chartHeight = 320;

/**
 * @param {string} label
 * @param {Format} format
 * @returns {import("uplot").Axis}
 */
function chartAxis(label, format) {
  return {
    label,
    labelFont: "13px system-ui, sans-serif",
    labelSize: label === "" ? 0 : 22,
    grid: { stroke: "#e9ecf0", width: 1 },
    values: (_, ticks) => ticks.map((tick) => (tick === null ? "" : format(tick))),
  };
}

/**
 * @param {string} label
 * @param {Format} format
 * @param {CurveLook} [look]
 * @returns {import("uplot").Series}
 */
function chartSeries(label, format, look) {
  return {
    label,
    stroke: look?.colour,
    dash: look?.dash.map((length) => length * devicePixelRatio),
    width: 2,
    points: { show: false },
    value: (_, value) => (value === null ? "" : format(value)),
  };
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {CurveLook} look
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function drawMark(context, look, x, y, radius) {
  const reach = look.corners > 4 ? radius : radius * 1.35;
  context.beginPath();
  for (let corner = 0; corner < look.corners; ++corner) {
    const angle = (2 * Math.PI * corner) / look.corners;
    context.lineTo(x + reach * Math.sin(angle), y - reach * Math.cos(angle));
  }
  context.fillStyle = look.colour;
  context.fill();
}

/**
 * uPlot's own legend shows colour only.
 * @param {CurveLook} look
 * @param {boolean} marked
 */
function legendSample(look, marked) {
  const canvas = element("canvas", "");
  canvas.style.width = "40px";
  const context = blankContext(canvas, 40, 14);
  context.strokeStyle = look.colour;
  context.lineWidth = 2;
  context.setLineDash(look.dash);
  context.stroke(new Path2D("M0 7H40"));
  if (marked) drawMark(context, look, 20, 7, 4);
  return canvas;
}

/** @type {WeakMap<Element, Chart>} */
const chartsByBox = new WeakMap();
const chartResizer = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    requestAnimationFrame(() => chartsByBox.get(target)?.setSize({ width: target.clientWidth, height: chartHeight }));
  }
});

/**
 * Replaces the box's chart. Series 1 has curveLook(0), and so on.
 * @param {HTMLElement} box
 * @param {Omit<import("uplot").Options, "width" | "height">} options
 * @param {(number | null)[][]} columns the first is x
 */
function showChart(box, options, columns, marked = false) {
  chartsByBox.get(box)?.destroy();
  const size = { width: box.clientWidth, height: chartHeight };
  const chart = new uPlot({ ...size, ...options }, /** @type {import("uplot").AlignedData} */ (columns), box);
  box.querySelectorAll(".u-series th").forEach((entry, series) => {
    if (series > 0 && options.series[series].width !== 0) entry.prepend(legendSample(curveLook(series - 1), marked));
  });
  chartsByBox.set(box, chart);
  chartResizer.observe(box);
  return chart;
}
