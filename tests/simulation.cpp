#include "tests/simulation.hpp"

#include <algorithm>
#include <cmath>

namespace locksim {
namespace {

template <typename Kind>
void collect_into(std::vector<Kind>& all, EventStream& events) {
  events.listen<Kind>([&all](const Kind& event) { all.push_back(event); });
}

}  // namespace

Simulation::Simulation(const ScenarioSource& source, EngineMode mode) : scenario(load_scenario(source)) {
  EventStream events;
  collect_into(acquisitions, events);
  collect_into(changes, events);
  collect_into(spins, events);
  collect_into(pauses, events);
  collect_into(races, events);
  events.listen<HeaderPrinted>([&](const HeaderPrinted& printed) { marks.push_back(mark_row(scenario, printed)); });
  std::map<ThreadId, StateChanged> last;
  events.listen<StateChanged>([&](const StateChanged& change) {
    if (const auto before = last.find(change.thread); before != last.end() && before->second.time != change.time) {
      intervals.push_back({change.thread, before->second.state, before->second.core, before->second.time, change.time});
    }
    last[change.thread] = change;
  });
  result = run_scenario(scenario, events, mode);
}

Simulation::Simulation(const std::string& yaml, const std::vector<std::string>& options)
    : Simulation(source_of(yaml, options)) {}

const LockStatistics& Simulation::lock(const std::string& name) const {
  return result.locks.at(std::ranges::find(scenario.objects, name, &ObjectName::name) - scenario.objects.begin());
}

Time Simulation::time_in(ThreadId thread, ThreadState state) const {
  return result.threads.at(thread).time.at(static_cast<std::size_t>(state));
}

std::vector<std::string> Simulation::acquirers() const {
  std::vector<std::string> names;
  names.reserve(acquisitions.size());
  for (const Acquired& acquired : acquisitions) names.push_back(scenario.thread_name(acquired.thread));
  return names;
}

std::size_t Simulation::count(Race race) const { return std::ranges::count(races, race, &RaceMet::race); }

std::size_t Simulation::count(HeaderCause cause) const {
  return std::ranges::count(changes, cause, &HeaderChanged::cause);
}

ScenarioSource source_of(const std::string& yaml, const std::vector<std::string>& options) {
  ScenarioSource source{{"test.yaml", yaml}};
  for (const std::string& option : options)
    (option.starts_with('-') ? source.jvm_flags : source.settings).push_back(option);
  return source;
}

RunResult result_of(const std::string& yaml, const std::vector<std::string>& options) {
  EventStream events;
  return run_scenario(load_scenario(source_of(yaml, options)), events);
}

double relative_error(long double value, long double reference) {
  return static_cast<double>(std::abs(value / reference - 1));
}

}  // namespace locksim
