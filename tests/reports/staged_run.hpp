#pragma once

#include <sstream>

#include "reports/report.hpp"

namespace locksim {

// A run whose events and result the test makes up. The threads are main and worker[0..]; the objects gate and users[].
struct StagedRun {
  explicit StagedRun(std::uint32_t workers = 2, int jdk = 8) {
    scenario.file = "staged.yaml";
    scenario.name = "staged";
    scenario.jvm = jdk_profile(jdk);
    scenario.classes = {{"User"}};
    scenario.objects = {{.name = "gate"}, {.name = "users", .indexed = true}};
    scenario.threads = {{.name = "main", .body = {}},
                        {.name = "worker", .indexed = true, .count = workers, .first_thread = 1, .body = {}}};
    result.locks.resize(scenario.objects.size());
    result.threads.resize(scenario.thread_count());
  }

  static constexpr ObjectId gate{0, 0};
  static constexpr ObjectId user(std::uint32_t index) { return {1, index}; }

  ObservedRun observed() { return {source, scenario, events}; }

  std::string finish(Report& report) const {
    report.finish(result);
    return out.str();
  }

  ScenarioSource source;
  Scenario scenario;
  EventStream events;
  RunResult result;
  std::ostringstream out;
};

}  // namespace locksim
