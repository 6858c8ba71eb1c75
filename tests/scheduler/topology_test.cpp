#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "scenarios/loading/machine_files.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

Machine machine_named(const std::string& name, const std::vector<std::string>& options = {}) {
  ScenarioSource source = source_of("threads: {t: {do: [work: 1us]}}", options);
  source.machine = find_machine_file(name);
  return load_scenario(source).machine;
}

TEST(Topology, BuiltInMachinesHaveThePublishedLatencies) {
  struct Case {
    std::string machine;
    CoreId to;
    Time latency;
  };
  const std::vector<Case> cases{{"xeon-8375c", 64, 8_ns},  {"xeon-8375c", 31, 51_ns}, {"xeon-8375c", 32, 108_ns},
                                {"xeon-8375c", 65, 51_ns}, {"epyc-7r13", 7, 23_ns},   {"epyc-7r13", 8, 107_ns},
                                {"epyc-7r13", 48, 197_ns}, {"graviton3", 63, 46_ns}};
  for (const auto& [machine, to, latency] : cases) {
    EXPECT_EQ(machine_named(machine).transfer_between(0, to), latency) << machine << " to " << to;
  }
}

TEST(Topology, AScenariosOwnKeysWin) {
  const Machine machine = machine_named("xeon-8375c", {"machine.cores=4"});
  EXPECT_EQ(machine.transfer_between(0, 1), 51_ns);
  EXPECT_EQ(machine.transfer_between(0, 2), 8_ns);
}

// Only b's first read of the header comes from a's core.
TEST(Topology, ALineFromAnotherSocketTakesLonger) {
  const std::string scenario = R"(
objects: {o: {class: A}}
threads: {a: {do: [sync: o]}, b: {do: [work: 1us, sync: o]}}
)";
  EXPECT_EQ(result_of(scenario, {"machine.topology.cores_per_socket=1"}).simulated - result_of(scenario).simulated,
            108_ns - 50_ns);
}

TEST(Topology, MistakesAreNamed) {
  using testing::HasSubstr;
  using testing::ThrowsMessage;
  EXPECT_THAT([] { machine_named("xeon"); }, ThrowsMessage<InputError>(HasSubstr("xeon-8375c")));
  EXPECT_THAT([] { machine_named("epyc-7r13", {"machine.topology.cores_per_cluster=7"}); },
              ThrowsMessage<InputError>(HasSubstr("does not divide")));
}

}  // namespace
}  // namespace locksim
