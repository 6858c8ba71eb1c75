#include "tests/fuzz/brief_run.hpp"

#include <algorithm>
#include <sstream>

#include "reports/run_files.hpp"
#include "reports/terminal/explanation.hpp"
#include "reports/terminal/findings.hpp"
#include "reports/terminal/printed_headers.hpp"
#include "reports/terminal/summary_text.hpp"
#include "scenarios/running/run.hpp"
#include "studies/replay.hpp"

namespace locksim {
namespace {

constexpr std::uint64_t most_brief_events = 2000;
constexpr std::int64_t most_brief_copies = 100;

struct LongEnough : std::exception {};

// Events bound a run, but for loops that emit none, and for what one step or the start allocates.
bool is_brief(const Steps& steps, std::int64_t rounds_left) {
  return std::ranges::all_of(steps, [&](const Step& step) {
    std::int64_t rounds = 1;
    if (const auto* loop = std::get_if<step::CountedLoop>(&step.action)) {
      const auto is_small = [&](const Expression& end) {
        return end.op == Expression::Operator::constant && end.value >= 0 && end.value < rounds_left;
      };
      if (!is_small(loop->first) || !is_small(loop->last)) return false;
      rounds += loop->last.value;
    }
    const auto* allocation = std::get_if<step::New>(&step.action);
    return !is_one_of<step::Forever, step::While>(step) &&
           (allocation == nullptr || allocation->count <= most_brief_copies) &&
           std::ranges::all_of(bodies_of(step),
                               [&](const Steps& body) { return is_brief(body, rounds_left / rounds); });
  });
}

bool is_brief(const Scenario& scenario) {
  const auto has_few = [](const ObjectName& name) { return name.initial_count <= most_brief_copies; };
  const auto has_brief_steps = [](const ThreadGroup& group) { return is_brief(group.body, 1000); };
  return scenario.thread_count() <= most_brief_copies && std::ranges::all_of(scenario.objects, has_few) &&
         std::ranges::all_of(scenario.threads, has_brief_steps);
}

}  // namespace

void run_briefly(const ScenarioSource& source, const Trace* replayed) try {
  const Scenario scenario = load_scenario(source);
  if (!is_brief(scenario)) return;
  EventStream events;
  events.sample([](const Checkpoint& reached) {
    if (reached.events >= most_brief_events) throw LongEnough();
    return most_brief_events;
  });
  std::optional<ReplayCheck> check;
  if (replayed != nullptr) check.emplace(*replayed, events);

  const ObservedRun run{source, scenario, events};
  std::ostringstream out;
  std::vector<std::unique_ptr<Report>> reports;
  for (const RunOutput& output : run_outputs()) reports.push_back(output.start(run, out));
  reports.push_back(start_printed_headers(run, out));
  reports.push_back(start_explanation(run, "", out));

  const RunResult result = run_scenario(scenario, events, EngineMode::tuned, BlameMode::cheap);
  for (const auto& report : reports) report->finish(result);
  out << summary_text(scenario, result) << findings_text(scenario, result);
  if (check) out << check->verdict(scenario, result).text;
} catch (const LongEnough&) {
  return;
}

}  // namespace locksim
