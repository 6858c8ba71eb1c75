#include "reports/terminal/findings.hpp"

#include <fmt/core.h>

#include "reports/bottlenecks.hpp"
#include "reports/terminal/hang_report.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"

namespace locksim {
namespace {

std::string failed_expectation_text(const Scenario& scenario, const FailedExpectation& failed) {
  const auto shown = [](const std::string& value) { return value.empty() ? "empty" : value; };
  return printable(fmt::format("{}:{}: expected {} of {} to be {}, but it is {} ({}, at {})", scenario.file,
                               failed.where.line, failed.expected.column, scenario.object_name(failed.object),
                               shown(failed.expected.value), shown(failed.found),
                               scenario.thread_name(failed.where.thread), format_moment(failed.where.time)));
}

std::string expectations_text(const Scenario& scenario, const RunResult& result) {
  if (result.expectation_count == 0) return {};
  const std::string all = counted(result.expectation_count, "expectation");
  if (result.failed_expectation_count == 0) return all + " met\n";

  std::string text = fmt::format("\n{} of {} failed:\n", format_count(result.failed_expectation_count), all);
  for (const FailedExpectation& failed : result.failed_expectations) {
    text += failed_expectation_text(scenario, failed) + '\n';
  }
  const std::uint64_t more = result.failed_expectation_count - result.failed_expectations.size();
  return more == 0 ? text : text + fmt::format("... and {} more\n", format_count(more));
}

std::string bottlenecks_text(const Scenario& scenario, const RunResult& result) {
  std::string text;
  for (const Bottleneck& found : find_bottlenecks(scenario, result)) {
    for (const std::string& sentence : found.sentences) {
      text += (&sentence == found.sentences.data() ? "- " : "  ") + printable(sentence) + '\n';
    }
  }
  return text.empty() ? text : "\nWhat held this run back:\n" + text;
}

// Only waits that are far longer than any that ended: the percentiles would hide them.
std::string starvation_text(const Scenario& scenario, const RunResult& result) {
  std::string text;
  for (std::size_t name = 0; name < result.locks.size() && result.deadlock.empty(); ++name) {
    const LockStatistics& lock = result.locks[name];
    if (lock.longest_open_wait <= std::max(2 * lock.wait.max(), 1_us)) continue;
    text += printable(fmt::format("At the end, {} had {} still waiting, one of them for {}: longer than any wait above",
                                  scenario.objects[name].name, counted(lock.still_waiting, "thread"),
                                  format_time(lock.longest_open_wait))) +
            '\n';
  }
  return text;
}

}  // namespace

std::string findings_text(const Scenario& scenario, const RunResult& result) {
  // What fails a run comes last, where it is seen.
  const std::string expectations = expectations_text(scenario, result);
  const std::string bottlenecks = bottlenecks_text(scenario, result);
  std::string text = result.failed_expectation_count == 0 ? expectations + bottlenecks : bottlenecks + expectations;
  if (const auto& lines = result.unreached_expectations; !lines.empty()) {
    text += fmt::format("{} never ran, so nothing was checked there; the first is on line {}\n",
                        counted(lines.size(), "`print` step") + " with an `expect`", lines.front());
  }
  text += starvation_text(scenario, result);
  if (!result.broken_invariant.empty()) text += "\nBroken invariant: " + printable(result.broken_invariant) + '\n';
  if (!result.failed_assertion.empty()) text += "\nFailed assertion: " + printable(result.failed_assertion) + '\n';
  if (!result.deadlock.empty()) text += '\n' + hang_report(scenario, result);
  return text;
}

}  // namespace locksim
