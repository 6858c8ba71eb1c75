"use strict";

/** @param {Distribution} distribution */
function chartDistribution({ binsPerDecade, waits, holds }) {
  const decades = Math.floor(Math.max(waits.length, holds.length) / binsPerDecade) + 1;
  const bins = Array.from({ length: decades * binsPerDecade + 1 }, (_, bin) => bin);
  /** @type {Format} */
  const formatDecade = (decade) => (decade === 0 ? "≤ 1 ns" : formatTime(10 ** decade));
  /** @type {Format} */
  const formatBin = (decade) =>
    `${decade === 0 ? 0 : formatDecade(decade)} to ${formatDecade(decade + 1 / binsPerDecade)}`;
  const paths = uPlot.paths.stepped?.({ align: 1 });
  // The counts are on a scale that is logarithmic but for zero, so that a tail of a few shows beside a peak of millions.
  showChart(
    byId("waits-chart"),
    {
      scales: { x: { time: false }, y: { distr: 4, asinh: 0.5, range: (_, least, most) => [0, most * 2] } },
      axes: [
        { ...chartAxis("", formatDecade), incrs: [1, 2, 3] },
        {
          ...chartAxis("acquisitions", compactNumbers.format),
          splits: (_, axis, least, most) => [0, ...Array.from(String(Math.floor(most)), (digit, power) => 10 ** power)],
          filter: (_, splits) => splits,
        },
      ],
      series: [
        chartSeries("length", formatBin),
        { ...chartSeries("waits", formatCount, curveLook(0)), paths, fill: `${colours.blue}22` },
        { ...chartSeries("holds", formatCount, curveLook(1)), paths },
      ],
    },
    [bins.map((bin) => bin / binsPerDecade), ...[waits, holds].map((counts) => bins.map((bin) => counts[bin] ?? 0))],
  );
}

/** @param {Distribution[]} distributions */
function showDistributions(distributions) {
  if (!hasContent("waits", distributions)) return;
  const show = () => chartDistribution(distributions[select.selectedIndex]);
  const names = distributions.map(({ name }) => name);
  const select = fillSelect(byId("waits-lock"), names, show);
  show();
}
