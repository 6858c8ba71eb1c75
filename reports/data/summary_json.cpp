#include "reports/data/summary_json.hpp"

#include <ostream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "reports/blame.hpp"
#include "reports/bottlenecks.hpp"
#include "reports/figures.hpp"
#include "reports/text/phrases.hpp"
#include "scenarios/running/run.hpp"

namespace locksim {
namespace {

using Json = nlohmann::ordered_json;

// Names are distinct, so this skips the search through all earlier keys that `object[name]` makes.
void add_named(Json& object, const std::string& name, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(name, std::move(value));
}

Json distribution_json(const Histogram& times) {
  Json json;
  json["mean"] = in_ns(times.mean());
  json["p50"] = in_ns(times.percentile(50));
  json["p90"] = in_ns(times.percentile(90));
  json["p99"] = in_ns(times.percentile(99));
  json["max"] = in_ns(times.max());
  return json;
}

Json lock_json(const LockStatistics& lock) {
  Json json;
  json["acquisitions"] = lock.acquisitions;
  json["elided"] = lock.elided;
  json["contended"] = lock.contended;
  json["wait_ns"] = distribution_json(lock.wait);
  json["hold_ns"] = distribution_json(lock.hold);
  json["spins_won"] = lock.spins_won;
  json["spins_lost"] = lock.spins_lost;
  json["parks"] = lock.parks;
  json["failed_tries"] = lock.failed_tries;
  json["still_waiting"] = lock.still_waiting;
  json["longest_open_wait_ns"] = in_ns(lock.longest_open_wait);
  json["inflations"] = lock.inflations;
  json["deflations"] = lock.deflations;
  json["revocations"] = lock.revocations;
  return json;
}

Json group_json(const ThreadGroup& group, const RunResult& result) {
  const GroupFigures figures = figures_of(group, result);
  Json json;
  json["count"] = group.count;
  json["acquisitions"] = figures.acquisitions;
  json["fewest_acquisitions"] = figures.fewest_acquisitions;
  json["most_acquisitions"] = figures.most_acquisitions;
  json["fairness"] = figures.fairness;
  json["pinned_ns"] = figures.pinned_ns;
  for (std::size_t state = 0; state < thread_state_names.size(); ++state) {
    json["time_ns"][std::string(thread_state_names[state])] = figures.ns_by_state[state];
  }
  return json;
}

Json pool_json(const PoolStatistics& pool) {
  Json json;
  json["served"] = pool.latency.count();
  json["backlog"] = pool.backlog;
  json["overloaded"] = pool.overloaded;
  json["latency_ns"] = distribution_json(pool.latency);
  return json;
}

Json pauses_json(const PausesByCause& pauses) {
  Json json = Json::object();
  for (std::size_t cause = 0; cause < pauses.size(); ++cause) {
    if (pauses[cause].pause.count() == 0) continue;
    Json& entry = json[std::string(pause_cause_names[cause])];
    entry["count"] = pauses[cause].pause.count();
    entry["pause_ns"] = distribution_json(pauses[cause].pause);
    entry["time_to_stop_ns"] = distribution_json(pauses[cause].time_to_stop);
  }
  return json;
}

Json findings_json(const Scenario& scenario, const RunResult& result) {
  Json json;
  json["deadlocked_threads"] = result.deadlock.size();
  json["expectations"] = result.expectation_count;
  json["failed_expectations"] = result.failed_expectation_count;
  json["broken_invariant"] = result.broken_invariant.empty() ? Json() : Json(result.broken_invariant);
  json["failed_assertion"] = result.failed_assertion.empty() ? Json() : Json(result.failed_assertion);
  json["bottlenecks"] = Json::array();
  for (const Bottleneck& found : find_bottlenecks(scenario, result)) {
    json["bottlenecks"].push_back({{"kind", found.kind}, {"text", fmt::to_string(fmt::join(found.sentences, " "))}});
  }
  return json;
}

Json share_json(const Scenario& scenario, const BlameShare& share) {
  const auto& [lock, group, line, doing] = share.culprit;
  const bool is_held = doing.activity != Activity::nobody;
  Json json;
  json["holder"] = is_held ? Json(scenario.threads[group].name) : Json();
  json["line"] = is_held ? Json(line) : Json();
  json["doing"] = name_of(doing.activity);
  json["other_lock"] = doing.activity == Activity::other_lock ? Json(scenario.objects[doing.other_lock].name) : Json();
  json["waiting_ns"] = share.ns;
  return json;
}

Json blame_json(const Scenario& scenario, const RunResult& result) {
  Json json;
  json["exact"] = result.blame.is_exact();
  json["exact_until_ns"] = whole_ns(std::min(result.blame.exact_until, result.simulated));
  json["samples"] = result.blame.samples;
  json["locks"] = Json::object();
  for (const LockBlame& lock : blame_by_lock(result.blame)) {
    Json shares = Json::array();
    for (const BlameShare& share : lock.shares) shares.push_back(share_json(scenario, share));
    add_named(json["locks"], scenario.objects[lock.name].name, std::move(shares));
  }
  return json;
}

Json decisions_json(const Scenario& scenario, const RunResult& result) {
  Json list = Json::array();
  for (const LockDecision& decision : result.lock_decisions) {
    Json& json = list.emplace_back();
    json["line"] = decision.line;
    json["lock"] = scenario.objects[decision.name].name;
    json["outcome"] = name_of(decision.outcome);
    json["reason"] = decision.reason;
    json["removed"] = decision.removed;
  }
  return list;
}

Json summary_json(const Scenario& scenario, const RunResult& result) {
  Json json;
  json["generator"] = "locksim";
  json["model_version"] = model_version;
  json["name"] = scenario.name;
  json["seed"] = scenario.seed;
  json["jvm"]["version"] = scenario.jvm.version;
  json["jvm"]["flags"] = scenario.flag_notes.with_effect;
  json["machine"]["cores"] = scenario.machine.cores;
  json["digest"] = format_digest(result.digest);
  json["events"] = result.events;
  json["simulated_ns"] = whole_ns(result.simulated);
  json["measured_ns"] = whole_ns(result.measured);
  json["acquisitions"] = result.acquisitions;
  json["elided"] = result.elided;
  json["acquisitions_per_second"] = throughput(result);
  json["findings"] = findings_json(scenario, result);
  json["safepoints"] = pauses_json(result.safepoints);
  json["handshakes"] = pauses_json(result.handshakes);
  json["jit"] = decisions_json(scenario, result);
  json["locks"] = Json::object();
  for (std::size_t name = 0; name < result.locks.size(); ++name) {
    add_named(json["locks"], scenario.objects[name].name, lock_json(result.locks[name]));
  }
  json["blame"] = blame_json(scenario, result);
  json["threads"] = Json::object();
  for (std::uint32_t number = 0; number < scenario.threads.size(); ++number) {
    Json group = group_json(scenario.threads[number], result);
    if (result.pools.contains(number)) group.update(pool_json(result.pools.at(number)));
    add_named(json["threads"], scenario.threads[number].name, std::move(group));
  }
  json["blocks"] = Json::object();
  for (std::size_t block = 0; block < result.blocks.size(); ++block) {
    add_named(json["blocks"], scenario.blocks[block],
              {{"count", result.blocks[block].count()}, {"latency_ns", distribution_json(result.blocks[block])}});
  }
  json["variables"] = Json::object();
  for (std::size_t variable = 0; variable < result.variables.size(); ++variable) {
    add_named(json["variables"], scenario.variables[variable].name, result.variables[variable]);
  }
  return json;
}

class SummaryJson : public Report {
 public:
  SummaryJson(const Scenario& scenario, std::ostream& out) : scenario_(scenario), out_(out) {}

  void finish(const RunResult& result) override {
    out_ << summary_json(scenario_, result).dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
  }

 private:
  const Scenario& scenario_;
  std::ostream& out_;
};

}  // namespace

std::unique_ptr<Report> start_summary_json(const ObservedRun& run, std::ostream& out) {
  return std::make_unique<SummaryJson>(run.scenario, out);
}

}  // namespace locksim
