// A sweep's page: one key runs along x, a second gives the curves, and each other key is held at one value.
"use strict";

/** @typedef {{label: string, variants: number[]}} Curve */

/** @type {Record<Measure["unit"], Format>} */
const unitFormats = {
  per_second: (rate) => `${compactNumbers.format(rate)}/s`,
  ns: (time) => formatTime(time),
  share: (share) => `${Number((share * 100).toPrecision(3))}%`,
};

/** @param {string} value a number, a time, or something else, which gives NaN */
function amountOf(value) {
  const [, number, unit] = /^(-?[\d.]+) ?(ns|us|ms|s)?$/.exec(value) ?? [];
  return Number(number) * (timeUnits.find(([name]) => name === unit?.replace("u", "µ"))?.[1] ?? 1);
}

/**
 * Where an axis's values lie. Rising amounts are placed to scale, which is logarithmic if that spaces them more evenly;
 * any others stand side by side, and are not joined by lines.
 * @param {Axis} axis
 */
function placeValues({ values }) {
  const amounts = values.map(amountOf);
  if (!amounts.every((amount, at) => amount > (amounts[at - 1] ?? -Infinity))) {
    return { places: values.map((_, at) => at), joined: false, logarithmic: false };
  }
  /** @param {number[]} places */
  const evenness = (places) => {
    const gaps = places.slice(1).map((place, at) => place - places[at]);
    return Math.min(...gaps) / Math.max(...gaps);
  };
  const logarithmic = amounts[0] > 0 && evenness(amounts.map(Math.log2)) > evenness(amounts);
  return { places: logarithmic ? amounts.map(Math.log2) : amounts, joined: true, logarithmic };
}

/**
 * @param {Chart} chart
 * @param {Measure} measure
 * @param {Curve[]} curves
 * @param {number} spacing in pixels, between the curves' marks at one value
 */
function drawIntervals(chart, { means, margins }, curves, spacing) {
  const { ctx: context, bbox } = chart;
  const cap = 4 * devicePixelRatio;
  context.save();
  context.clip(new Path2D(`M${bbox.left} ${bbox.top - cap}h${bbox.width}v${bbox.height + 2 * cap}h${-bbox.width}z`));
  context.setLineDash([]);
  context.lineWidth = 1.5 * devicePixelRatio;
  curves.forEach(({ variants }, number) => {
    if (!chart.series[number + 1].show) return;
    const look = curveLook(number);
    const offset = (number - (curves.length - 1) / 2) * spacing * devicePixelRatio;
    context.strokeStyle = look.colour;
    variants.forEach((variant, at) => {
      const mean = means[variant];
      if (mean === null) return;
      const x = chart.valToPos(chart.data[0][at], "x", true) + offset;
      const [low, y, high] = [-1, 0, 1].map((side) => chart.valToPos(mean + side * margins[variant], "y", true));
      context.stroke(new Path2D(`M${x - cap} ${low}h${2 * cap}M${x} ${low}V${high}M${x - cap} ${high}h${2 * cap}`));
      drawMark(context, look, x, y, (variants.length > 50 ? 2 : 3.5) * devicePixelRatio);
    });
  });
  context.restore();
}

/**
 * Long values, such as kinds of lock, are wrapped to the room that each has.
 * @param {string} label
 * @param {number[]} places
 * @param {Format} valueAt
 * @param {number} width of the chart
 * @returns {import("uplot").Axis}
 */
function valueAxis(label, places, valueAt, width) {
  const ticks = places.filter((_, at) => at % Math.ceil(places.length / 12) === 0);
  const letters = Math.max(6, Math.floor((width - 90) / ticks.length / 7));
  /** @param {number} place */
  const linesAt = (place) =>
    valueAt(place)
      .match(new RegExp(`.{1,${letters}}(?: |$)|.{${letters}}`, "gu"))
      ?.slice(0, 4) ?? ["(none)"];
  return {
    ...chartAxis(label, (place) => linesAt(place).join("\n")),
    size: 16 + 18 * Math.max(...ticks.map((place) => linesAt(place).length)),
    splits: () => ticks,
  };
}

/**
 * @param {HTMLElement} box
 * @param {Measure} measure
 * @param {Axis} along
 * @param {Curve[]} curves
 */
function chartMeasure(box, measure, along, curves) {
  const { means, margins } = measure;
  const format = unitFormats[measure.unit];
  const { places, joined, logarithmic } = placeValues(along);
  /** @type {Format} */
  const valueAt = (place) => along.values[places.indexOf(place)];
  const padding = joined ? (places[places.length - 1] - places[0]) / 30 || 1 : 0.5;
  const highest = curves
    .flatMap(({ variants }) => variants)
    .reduce((most, variant) => Math.max(most, (means[variant] ?? 0) + margins[variant]), 0);
  /** @type {(curve: Curve, number: number) => import("uplot").Series} */
  const seriesOf = ({ label, variants }, number) => ({
    ...chartSeries(label, format, curveLook(number)),
    ...(joined ? {} : { paths: () => null }),
    value: (_, mean, series, at) =>
      mean === null || at === null
        ? ""
        : [mean, margins[variants[at]] || []]
            .flat()
            .map((n) => format(n))
            .join(" ± "),
  });
  showChart(
    box,
    {
      title: measure.label,
      scales: {
        x: { time: false, range: (_, least, most) => [least - padding, most + padding] },
        y: { range: [0, highest * 1.05 || 1] },
      },
      axes: [
        valueAxis(along.key + (logarithmic ? " (logarithmic)" : ""), places, valueAt, box.clientWidth),
        { ...chartAxis("", format), size: 70 },
      ],
      series: [chartSeries(along.key, valueAt), ...curves.map(seriesOf)],
      cursor: { points: { show: false } },
      hooks: { draw: [(chart) => drawIntervals(chart, measure, curves, joined ? 0 : 14)] },
    },
    [places, ...curves.map(({ variants }) => variants.map((variant) => means[variant]))],
    true,
  );
}

/**
 * @param {Axis[]} axes
 * @param {Axis} along
 * @param {Axis | undefined} across
 * @param {Map<Axis, number>} held the position of each other axis's value
 * @returns {Curve[]} evenly spread, if there are too many to tell apart
 */
function curvesOf(axes, along, across, held) {
  const available = across?.values.length ?? 1;
  const count = Math.min(available, mostCurves);
  return Array.from({ length: count }, (_, number) => {
    const position = Math.round((number * (available - 1)) / Math.max(count - 1, 1));
    const variants = along.values.map((value, at) => {
      const positions = new Map([...held, [across, position], [along, at]]);
      return axes.reduce((variant, axis) => variant * axis.values.length + (positions.get(axis) ?? 0), 0);
    });
    return { label: across ? `${across.key}=${across.values[position]}` : "mean", variants };
  });
}

/**
 * @param {string} label
 * @param {string[]} options
 * @param {number} chosen
 * @param {(chosen: number) => void} onChange
 */
function choice(label, options, chosen, onChange) {
  const select = fillSelect(element("select", ""), options, () => onChange(select.selectedIndex));
  select.selectedIndex = chosen;
  return element("label", "", `${label} `, select);
}

/** @param {SweepData} data */
function showSweep({ axes, measures, seeds, comparison, failures }) {
  byId("comparison").textContent = comparison;
  byId("found").textContent = failures.trim();
  const charted = measures.filter(({ means }) => means.some((mean) => mean !== null));
  byId("curves").hidden = axes.length === 0 || charted.length === 0;
  if (byId("curves").hidden) return;

  const boxes = charted.map(() => byId("charts").appendChild(element("div", "")));
  /** @param {Axis} axis */
  const fitForX = (axis) => (placeValues(axis).joined ? axis.values.length : 0);
  const order = [...axes].sort((a, b) => fitForX(b) - fitForX(a));
  /** @type {Map<Axis, number>} */
  const held = new Map();
  /** @type {(label: string, role: number) => HTMLElement} */
  const roleChoice = (label, role) => {
    const keys = order.slice(role).map(({ key }) => key);
    return choice(label, keys, 0, (chosen) => {
      [order[role], order[role + chosen]] = [order[role + chosen], order[role]];
      show();
    });
  };
  /** @param {Axis} axis */
  const valueChoice = (axis) =>
    choice(`${axis.key} =`, axis.values, held.get(axis) ?? 0, (chosen) => {
      held.set(axis, chosen);
      show();
    });
  const show = () => {
    const [along, across, ...others] = order;
    const roles = across ? [roleChoice("Along x:", 0), roleChoice("A curve for each:", 1)] : [];
    byId("choices").replaceChildren(...roles, ...others.map(valueChoice));
    const curves = curvesOf(axes, along, across, held);
    byId("curves-note").textContent =
      (seeds > 1 ? `Each point is the mean of ${seeds} seeds, with its 95% interval.` : "One seed: no intervals.") +
      (across?.values.length > mostCurves ? ` ${mostCurves} of ${across.values.length} curves are drawn.` : "");
    charted.forEach((measure, at) => chartMeasure(boxes[at], measure, along, curves));
  };
  show();
}

showSweep(loadData());
