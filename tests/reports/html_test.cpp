// What goes into the page. tests/pages/ tries the page itself, in a browser.
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "locks/events.hpp"
#include "reports/html/occupancy.hpp"
#include "reports/html/run_page.hpp"
#include "reports/html/spin_history.hpp"
#include "tests/reports/staged_run.hpp"

namespace locksim {
namespace {

nlohmann::json data_in_page(const std::string& page) {
  const std::size_t start = page.find('>', page.find(R"(<script id="data")")) + 1;
  return nlohmann::json::parse(page.substr(start, page.find("</script>", start) - start));
}

TEST(Occupancy, KeepsSharesAsItsSlicesWiden) {
  Occupancy state;
  state.enter(0);
  state.enter(6);
  state.leave(8);
  state.leave(9);
  const std::vector<int> shares = state.percentages(4000, 2);  // in slices of 4
  ASSERT_EQ(shares.size(), 1000);
  EXPECT_EQ(std::vector(shares.begin(), shares.begin() + 4), (std::vector{50, 75, 13, 0}));
}

// Under a schedule, the last stretch of work may carry the clock that far.
TEST(Occupancy, ReachesTwiceTheTimeLimit) {
  Occupancy state;
  state.enter(0);
  const std::vector<int> shares = state.percentages(2 * time_limit, 1);
  EXPECT_EQ(shares, std::vector(576, 100));  // of 2^53 ps each
}

TEST(SpinHistory, MergesRoundsAndKeepsTheExtremes) {
  SpinHistory history;
  for (int round = 0; round < 5000; ++round) history.record(round, round == 5 ? 9999 : round);
  ASSERT_EQ(history.points().size(), 1250);
  const auto [time, last, lowest, highest] = history.points()[1];
  EXPECT_EQ(std::tuple(time, last, lowest, highest), std::tuple(7, 7, 4, 9999));
}

TEST(RunPage, AggregatesTheMiddleOfALongRun) {
  StagedRun run;
  const auto page = start_run_page(run.observed(), run.out);
  constexpr Time intervals = 130'000;
  for (Time at = 0; at < intervals; ++at) {
    const ThreadState state = at % 4 == 0 ? ThreadState::blocked : ThreadState::sleeping;
    run.events.emit(StateChanged{{at * 1_ns, 0, 0}, state, no_core, no_object});
  }
  run.result.simulated = intervals * 1_ns;
  const nlohmann::json timeline = data_in_page(run.finish(*page))["timeline"];
  EXPECT_EQ(timeline["intervalCount"], intervals);
  EXPECT_EQ(timeline["aggregatedCount"], 10'000);
  const nlohmann::json& aggregate = timeline["lanes"][0]["aggregate"];
  EXPECT_EQ(aggregate["from"], 60'000);
  EXPECT_EQ(aggregate["to"], 70'000);
  EXPECT_NEAR(aggregate["shares"][static_cast<int>(ThreadState::blocked)][500].get<double>(), 25, 1);
}

TEST(RunPage, HoldsAPlaceForEachNameAndALaneForALargeGroup) {
  StagedRun run(1000);
  const auto page = start_run_page(run.observed(), run.out);
  for (ThreadId id = 1; id <= 500; ++id) {
    run.events.emit(StateChanged{{0, id, 0}, ThreadState::sleeping, no_core, no_object});
    run.events.emit(Acquired{{0, id, 0}, StagedRun::user(id), 0});
  }
  run.events.emit(Acquired{{0, 1, 0}, StagedRun::gate, 0});
  run.result.simulated = 1_us;
  for (ThreadId id = 1; id <= 500; ++id) {
    run.events.emit(StateChanged{{1_us, id, 0}, ThreadState::absent, no_core, no_object});
  }
  const nlohmann::json data = data_in_page(run.finish(*page));
  const nlohmann::json& lanes = data["timeline"]["lanes"];
  EXPECT_EQ(lanes.front()["name"], "worker x 1,000");
  EXPECT_EQ(lanes.front()["aggregate"]["shares"][static_cast<int>(ThreadState::sleeping)][9], 50);
  EXPECT_EQ(lanes.back()["name"], "gate");
  EXPECT_EQ(data["omissions"].size(), 2);
}

TEST(RunPage, StepsToARareChangeAfterManyCommonOnes) {
  StagedRun run;
  const auto page = start_run_page(run.observed(), run.out);
  const MarkWord word = MarkWord::unlocked();
  for (int count = 0; count <= 3000; ++count) {
    const HeaderCause cause = count < 3000 ? HeaderCause::stack_unlocked : HeaderCause::hashed;
    run.events.emit(HeaderChanged{{0, 0, 0}, StagedRun::gate, 0, word, word, cause});
  }
  const nlohmann::json steps = data_in_page(run.finish(*page))["headers"]["steps"];
  EXPECT_EQ(steps.size(), 1051);
  EXPECT_EQ(steps.back()["number"], 3001);
}

}  // namespace
}  // namespace locksim
