"use strict";

/**
 * @param {SpinBudget} budget
 * @param {View} view
 */
function chartSpinBudget({ points, rounds, roundsPerPoint }, view) {
  const merged = roundsPerPoint > 1;
  const mergedNote = merged ? `; a point and its band stand for ${formatCount(roundsPerPoint)}` : "";
  byId("spin-note").textContent = `${formatCount(rounds)} rounds${mergedNote}. Zooms with the timeline.`;
  const paths = uPlot.paths.stepped?.({ align: 1 });
  const bounds = merged ? ["lowest", "highest"] : [];
  const series = [
    chartSeries("time", (time) => formatTime(time, view.span / 1000)),
    { ...chartSeries("budget", formatCount, curveLook(0)), paths, width: merged ? 1 : 2 },
    ...bounds.map((label) => ({ ...chartSeries(label, formatCount, curveLook(0)), paths, width: 0 })),
  ];
  const untilEnd = [...points, [view.end, ...points[points.length - 1].slice(1)]];
  const chart = showChart(
    byId("spin-chart"),
    {
      scales: { x: { time: false }, y: { range: (_, least, most) => [0, Math.max(most * 1.05, 1)] } },
      axes: [
        { ...chartAxis("", (time) => formatTime(time, view.span / 100)), space: 90 },
        chartAxis("iterations", compactNumbers.format),
      ],
      series,
      bands: merged ? [{ series: [3, 2], fill: `${colours.sky}55` }] : [],
      cursor: { drag: { setScale: false } },
      hooks: {
        setSelect: [
          (self) => {
            const { left, width } = self.select;
            if (width > 0) view.show(self.posToVal(left, "x"), self.posToVal(left + width, "x"));
            self.setSelect({ left: 0, top: 0, width: 0, height: 0 }, false);
          },
        ],
      },
    },
    series.map((_, column) => untilEnd.map((point) => point[column])),
  );
  chart.over.addEventListener("dblclick", () => view.show(0, view.end));
}

/**
 * @param {SpinBudget[]} budgets
 * @param {View} view
 */
function showSpinBudgets(budgets, view) {
  if (!hasContent("spinning", budgets)) return;
  const followView = () => chartsByBox.get(byId("spin-chart"))?.setScale("x", { min: view.from, max: view.to });
  const show = () => {
    chartSpinBudget(budgets[select.selectedIndex], view);
    followView();
  };
  const names = budgets.map(({ name }) => name);
  const select = fillSelect(byId("spin-lock"), names, show);
  view.addEventListener("change", followView);
  show();
}
