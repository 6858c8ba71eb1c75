#include "studies/explore/coverage_text.hpp"

#include <fmt/core.h>

#include "reports/text/phrases.hpp"
#include "scheduler/director.hpp"

namespace locksim {
namespace {

std::string exhaustive_text(const Coverage& coverage) {
  if (!coverage.complete_to) return {};
  const std::string schedules = counted(coverage.complete_schedules, "schedule");
  const char* const extent = coverage.cut_short == 0 ? "Complete" : "Complete as far as the runs went";
  if (coverage.is_complete) return fmt::format("  {}: every order of events, in {}.\n", extent, schedules);
  return fmt::format("  {}, within a bound: every order with at most {}, in {}.\n", extent,
                     counted(*coverage.complete_to, "preemption"), schedules);
}

std::string sample_text(const Coverage& coverage) {
  if (coverage.is_complete) return {};
  if (coverage.random + coverage.pct == 0) return coverage.complete_to ? "" : "  No bound was searched to its end.\n";
  return fmt::format("  A sample: {} at random and {} by PCT, which proves nothing about the rest.\n",
                     counted(coverage.random, "schedule"), format_count(coverage.pct));
}

}  // namespace

std::string coverage_text(const Exploration& exploration) {
  const Coverage& coverage = exploration.coverage;
  if (exploration.failure) return fmt::format("Found a failure after {}.\n\n", counted(coverage.runs, "run"));
  std::string text = fmt::format("Found no failure in {}, of at most {}.\n{}{}", counted(coverage.runs, "run"),
                                 format_count(exploration.limit), exhaustive_text(coverage), sample_text(coverage));
  if (coverage.cut_short != 0) {
    text += fmt::format(
        "  But {} stopped at the `duration` or the limit of {} steps, and what comes later was not searched.\n",
        counted(coverage.cut_short, "run"), format_count(Director::max_steps));
  }
  return text + "Memory is taken to be sequentially consistent: a missing fence or `volatile` would not show.\n";
}

}  // namespace locksim
