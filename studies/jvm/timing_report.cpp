#include "studies/jvm/timing_report.hpp"

#include <cmath>

#include <fmt/core.h>

#include "reports/text/csv_writer.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/table.hpp"

namespace locksim {
namespace {

std::string in_unit(double value, TimedFigure::Unit unit) {
  switch (unit) {
    case TimedFigure::Unit::per_second: return format_count(std::llround(value));
    case TimedFigure::Unit::nanoseconds: return format_time(std::llround(value * 1_ns));
    case TimedFigure::Unit::ratio: break;
  }
  return fmt::format("{:.3f}", value);
}

// A ratio can be near 0, where a percentage says little.
std::string deviation(const TimedFigure& figure, double by) {
  if (figure.unit == TimedFigure::Unit::ratio || figure.median() == 0) return fmt::format("{:+.3f}", by);
  return fmt::format("{:+.1f}%", 100 * by / figure.median());
}

std::string figures_side_by_side(const Timing& timing) {
  Table table({{"", Table::Align::left}, {"locksim"}, {"JVM"}, {"JVM's spread"}, {"locksim's error"}});
  for (const TimedFigure& figure : timing.figures) {
    std::vector<std::string> row{figure.title, in_unit(figure.predicted, figure.unit)};
    if (figure.measured.empty()) {
      row.emplace_back("none");
    } else {
      const std::string spread = "±" + deviation(figure, figure.spread()).substr(1);
      row.insert(row.end(), {in_unit(figure.median(), figure.unit), figure.measured.size() > 1 ? spread : "",
                             deviation(figure, figure.error())});
    }
    table.add(std::move(row));
  }
  return table.text();
}

std::string other_load_in_words(const Timing& timing) {
  if (timing.disturbed_runs == 0) return "";
  const std::string load = fmt::format("other programs took up to {:.1f} cores", timing.other_load);
  if (timing.disturbed_runs < timing.jvm_runs) {
    return fmt::format("Left out: {} in which {}.\n", counted(timing.disturbed_runs, "run"), load);
  }
  return fmt::format("The machine is busy: {}. Do not trust the JVM's figures; try again when it is idle.\n", load);
}

}  // namespace

std::string timing_text(const Timing& timing) {
  if (timing.jvm_ending != Ending{}) {
    return fmt::format("The JVM {}, but the simulation finishes. `locksim explore` may find the order of events.\n",
                       in_words(timing.jvm_ending));
  }
  return fmt::format(
      "{}\nThe JVM ran {}; its figure is the median, and its spread the farthest run from that.\n"
      "Neither side removes locks (-XX:-EliminateLocks).\n{}",
      figures_side_by_side(timing), counted(timing.jvm_runs, "time"), other_load_in_words(timing));
}

void write_timing_csv(std::ostream& out, const Timing& timing) {
  CsvWriter csv(out);
  csv.row("figure", "locksim", "jvm", "jvm_spread", "jvm_runs", "machine_busy");
  const auto number = [](double value) { return fmt::format("{:.4f}", value); };
  for (const TimedFigure& figure : timing.figures) {
    const bool was_measured = !figure.measured.empty();
    csv.row(figure.title, number(figure.predicted), was_measured ? number(figure.median()) : "",
            was_measured ? number(figure.spread()) : "", figure.measured.size(),
            timing.disturbed_runs == timing.jvm_runs ? 1 : 0);
  }
  csv.flush();
}

}  // namespace locksim
