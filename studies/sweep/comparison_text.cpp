#include "studies/sweep/comparison_text.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "reports/text/table.hpp"
#include "studies/sweep/estimate.hpp"

namespace locksim {
namespace {

constexpr std::size_t most_variant_rows = 200;

struct ComparedMeasure {
  const Measure* measure;
  std::vector<Estimate> by_variant;
};

std::vector<ComparedMeasure> compared_measures(const SweepPlan& plan, const RunOutcomes& outcomes) {
  std::vector<ComparedMeasure> compared;
  for (std::size_t index = 0; const Measure& measure : sweep_measures()) {
    if (measure.best != Measure::Best::not_compared)
      compared.push_back({&measure, estimates_of(index, plan, outcomes)});
    ++index;
  }
  return compared;
}

std::string format_figure(double figure, Measure::Unit unit) {
  switch (unit) {
    case Measure::Unit::ns: return format_time(std::llround(figure * 1_ns));
    case Measure::Unit::share: return format_share(figure, 1);
    case Measure::Unit::per_second: break;
  }
  return (figure < 100 ? fmt::format("{:.3g}", figure) : format_count(std::llround(figure))) + "/s";
}

std::string format_margin(const Estimate& estimate) {
  const std::optional<double> margin = estimate.margin();
  if (!margin) return {};
  return *margin == 0 ? "+-0%" : fmt::format("+-{:.1f}%", std::max(0.1, 100 * *margin / estimate.mean));
}

// Those of the first `count` that this one cannot be told apart from, as the table numbers them: "#2-4, #7".
std::string ties_of(std::size_t variant, const std::vector<Estimate>& estimates, std::size_t count) {
  constexpr std::size_t most_spans = 4;
  std::vector<std::pair<std::size_t, std::size_t>> spans;
  if (estimates[variant].samples < 2) return {};
  for (std::size_t other = 0; other < count && spans.size() <= most_spans; ++other) {
    if (other == variant || estimates[other].samples == 0 || can_tell_apart(estimates[variant], estimates[other]))
      continue;
    if (spans.empty() || spans.back().second != other) spans.emplace_back(other + 1, other);
    ++spans.back().second;
  }
  std::vector<std::string> texts(spans.size());
  std::ranges::transform(spans, texts.begin(), [](const auto& span) {
    return span.first == span.second ? fmt::format("#{}", span.first) : fmt::format("#{}-{}", span.first, span.second);
  });
  if (texts.size() > most_spans) texts.back() = "...";
  return fmt::to_string(fmt::join(texts, ", "));
}

std::size_t failed_run_count(std::span<const std::optional<RunOutcome>> outcomes) {
  return std::ranges::count_if(outcomes,
                               [](const auto& outcome) { return outcome && outcome->status != RunStatus::ok; });
}

std::string variant_table(const SweepPlan& plan, const RunOutcomes& outcomes,
                          const std::vector<ComparedMeasure>& compared) {
  std::vector<Table::Column> columns{{"#"}};
  for (const Axis& axis : plan.axes()) columns.push_back({axis.key, Table::Align::left});
  for (const auto& [measure, by_variant] : compared) {
    columns.insert(columns.end(), {{std::string(measure->label)}, {"95%"}, {"ties with", Table::Align::left}});
  }
  columns.push_back({"failed runs"});

  Table table(columns);
  const std::size_t rows = std::min(plan.variant_count(), most_variant_rows);
  const std::size_t seeds = plan.seeds().size();
  for (std::size_t variant = 0; variant < rows; ++variant) {
    std::vector<std::string> cells = plan.values_of(variant);
    cells.insert(cells.begin(), std::to_string(variant + 1));
    for (const auto& [measure, by_variant] : compared) {
      const Estimate& estimate = by_variant[variant];
      cells.insert(cells.end(), {estimate.samples == 0 ? "" : format_figure(estimate.mean, measure->unit),
                                 format_margin(estimate), ties_of(variant, by_variant, rows)});
    }
    const std::size_t failed = failed_run_count(std::span(outcomes).subspan(variant * seeds, seeds));
    cells.push_back(failed == 0 ? "" : format_count(failed));
    table.add(cells);
  }
  if (rows == plan.variant_count()) return table.text();
  return fmt::format("{}... and {} more: results.csv has them all.\n", table.text(),
                     format_count(plan.variant_count() - rows));
}

std::string best_variant_line(const SweepPlan& plan, const ComparedMeasure& compared) {
  const auto& [measure, by_variant] = compared;
  if (std::ranges::count_if(by_variant, &Estimate::samples) < 2) return {};
  const bool highest = measure->best == Measure::Best::highest;
  const auto best = std::ranges::min_element(by_variant, {}, [highest](const Estimate& estimate) {
    return std::pair(estimate.samples == 0, highest ? -estimate.mean : estimate.mean);
  });
  const std::size_t variant = best - by_variant.begin();
  std::string line = fmt::format("{} {}: #{} ({})", highest ? "Highest" : "Lowest", measure->label, variant + 1,
                                 printable(plan.name_of(variant)));
  if (best->samples < 2) return line + ", in a single run.\n";
  const std::string ties = ties_of(variant, by_variant, by_variant.size());
  return line + (ties.empty() ? ", clear of all others.\n" : ", but it cannot be told apart from " + ties + ".\n");
}

}  // namespace

std::string comparison_text(const SweepPlan& plan, const RunOutcomes& outcomes) {
  const std::vector<ComparedMeasure> compared = compared_measures(plan, outcomes);
  std::string text =
      fmt::format("{}: {} with {}\n\n{}\n", printable(plan.sample().name), counted(plan.variant_count(), "variant"),
                  counted(plan.seeds().size(), "seed"), variant_table(plan, outcomes, compared));
  for (const ComparedMeasure& measure : compared) text += best_variant_line(plan, measure);
  if (plan.seeds().size() == 1) text += "With one seed a difference may be chance: --seeds 5 gives intervals.\n";
  return text;
}

std::string failed_runs_text(const SweepPlan& plan, const RunOutcomes& outcomes) {
  constexpr std::size_t most_listed = 5;
  const std::size_t failed = failed_run_count(outcomes);
  if (failed == 0) return {};
  std::string text =
      fmt::format("\n{} failed, and the means leave {} out:\n", counted(failed, "run"), failed == 1 ? "it" : "them");
  for (std::size_t run = 0, listed = 0; run < outcomes.size() && listed < most_listed; ++run) {
    const std::optional<RunOutcome>& outcome = outcomes[run];
    if (!outcome || outcome->status == RunStatus::ok) continue;
    text += fmt::format("  {} seed={}: {}\n", printable(plan.name_of(plan.variant_of(run))), plan.seed_of(run),
                        outcome->problem);
    ++listed;
  }
  return failed <= most_listed ? text : text + fmt::format("  ... and {} more\n", format_count(failed - most_listed));
}

}  // namespace locksim
