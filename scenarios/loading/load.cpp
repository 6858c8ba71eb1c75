// From text to a Scenario: YAML, then the settings, then the params, and then each section is read and checked.
#include "scenarios/loading/load.hpp"

#include <filesystem>
#include <limits>
#include <utility>

#include <fmt/core.h>

#include "scenarios/loading/platform.hpp"
#include "scenarios/loading/routines.hpp"
#include "scenarios/loading/settings.hpp"
#include "scenarios/loading/steps.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"
#include "scenarios/loading/yaml_reader.hpp"

namespace locksim {
namespace loading {
namespace {

Node read_document(const ScenarioSource& source) {
  const Words keys{"name",    "seed",    "duration",  "warmup",   "params", "jvm",
                   "machine", "objects", "variables", "routines", "threads"};
  Node root = read_yaml(source.scenario.text, {source.scenario.name});
  if (root.entries().empty()) root.fail("the file is empty; a scenario needs at least `threads`");
  // A key that begins with x- is a place for anchors.
  std::erase_if(root.children, [](const Node& entry) { return entry.key.starts_with("x-"); });
  for (const std::string& setting : source.settings) apply_setting(root, setting, keys);
  root.check_keys("the scenario", keys);
  expand_params_and_routines(root);
  return root;
}

std::uint64_t read_seed(const Node& node) {
  if (const auto seed = parse_unsigned(node.scalar())) return *seed;
  return read_integer(node, 0, std::numeric_limits<std::int64_t>::max());
}

void read_run_keys(const Node& root, Scenario& scenario) {
  const Node* name = root.find("name");
  scenario.name = name == nullptr ? std::filesystem::path(scenario.file).stem().string() : name->scalar();
  if (const Node* seed = root.find("seed")) scenario.seed = read_seed(*seed);
  if (const Node* duration = root.find("duration")) scenario.duration = read_positive_time(*duration);
  if (const Node* warmup = root.find("warmup")) {
    scenario.warmup = read_time(*warmup);
    if (scenario.duration && scenario.warmup >= *scenario.duration) {
      warmup->fail(fmt::format("a `warmup` of {} leaves nothing of the `duration` of {} to measure; shorten it",
                               format_time(scenario.warmup), format_time(*scenario.duration)));
    }
  }
}

void read_thread(const Node& entry, const Scope& scope, std::uint32_t number) {
  const Scenario& scenario = scope.scenario();
  ThreadGroup& group = scope.scenario().threads[number];
  const Node* is_virtual = entry.find("virtual");
  group.is_virtual = is_virtual != nullptr && read_boolean(*is_virtual);
  if (group.is_virtual && scenario.jvm.virtual_threads == VirtualThreads::unavailable) {
    is_virtual->fail(fmt::format("JDK {} has no virtual threads; set `jvm.version` to 21 or 25", scenario.jvm.version));
  }
  group.body = read_body(entry, scope);

  const Node* arrivals = entry.find("arrivals");
  if (arrivals == nullptr) return;
  scope.note_endless(*arrivals, "requests never stop arriving");
  group.arrivals = scope.time(*arrivals);
  if (group.arrivals->scale() == 0) arrivals->fail("`arrivals` is the time between requests; make it longer than 0");
  Step loop{arrivals->place.line, step::Serve{number, std::exchange(group.body, {})}};
  group.body.push_back(std::move(loop));
}

void read_program(const Node& root, const ScenarioSource& source, Scenario& scenario) {
  const Node* threads = root.find("threads");
  if (threads == nullptr) root.fail("the scenario has no `threads`; add, say, threads: {main: {do: [work: 1ms]}}");
  Names names(scenario);
  if (const Node* objects = root.find("objects")) names.declare_objects(*objects);
  if (const Node* variables = root.find("variables")) {
    for (const Node& entry : variables->entries()) names.declare_variable(entry);
  }
  for (const Node& entry : threads->entries()) {
    names.declare_group(entry);
    if (entry.find("do") == nullptr)
      entry.fail("the thread " + in_quotes(entry.key) + " has no steps; list them under `do`");
    declare_allocations(entry, names);
  }
  if (scenario.thread_count() == 0) threads->fail("`threads` has no thread; a scenario needs at least one");
  DistributionReader distributions(source, scenario);
  for (std::uint32_t group = 0; group < scenario.threads.size(); ++group) {
    read_thread(threads->children[group], Scope(scenario, names, distributions, group), group);
  }
  names.finish();
}

}  // namespace
}  // namespace loading

Scenario load_scenario(const ScenarioSource& source) {
  using namespace loading;
  const Node root = read_document(source);
  Scenario scenario;
  scenario.file = source.scenario.name;
  scenario.schedule = source.schedule;
  read_run_keys(root, scenario);

  const Node* jvm = root.find("jvm");
  read_jvm(jvm == nullptr ? Node{} : *jvm, source.jvm_flags, scenario);
  scenario.machine.costs = scenario.jvm.default_costs;
  if (source.machine) read_machine_file(read_yaml(source.machine->text, {source.machine->name}), scenario.machine);
  if (const Node* machine = root.find("machine")) read_machine(*machine, scenario.machine);

  read_program(root, source, scenario);
  return scenario;
}

}  // namespace locksim
