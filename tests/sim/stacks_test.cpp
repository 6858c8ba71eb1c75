#include <array>
#include <csignal>
#include <deque>
#include <future>

#include <gtest/gtest.h>

#include "sim/engine.hpp"

namespace locksim {
namespace {

// Each level sleeps, as one of a lock's would, so that the other fibers run on their stacks meanwhile.
class RecursingFiber final : public Fiber {
 public:
  RecursingFiber(Engine& engine, std::int64_t levels) : engine_(&engine), levels_(levels) {
    engine.schedule(engine.add(*this), 1);
  }

  Time proceed() override {
    returned_ = descend(levels_);
    return never;
  }
  std::int64_t returned() const { return returned_; }

 private:
  std::int64_t descend(std::int64_t levels) {
    std::array<volatile char, 1000> frame{1};
    engine_->sleep_until(engine_->now() + 1);
    return levels == 0 ? 0 : descend(levels - 1) + frame[0];
  }

  Engine* engine_;
  std::int64_t levels_;
  std::int64_t returned_ = 0;
};

// The last fiber goes that deep, on a stack above those of the others. Returns the levels that it came back from.
std::int64_t recurse_beside(FiberId others, std::int64_t levels) {
  Engine engine(others + 2, EngineMode::tuned);
  std::deque<RecursingFiber> fibers;
  for (FiberId other = 0; other < others; ++other) fibers.emplace_back(engine, 0);
  fibers.emplace_back(engine, levels);
  engine.run_until(1_s);
  return fibers.back().returned();
}

TEST(Stacks, HoldWhatALockMayUse) { EXPECT_EQ(recurse_beside(3, 40), 40); }

TEST(Stacks, OutnumberTheMappingsThatAProcessMayHave) { EXPECT_EQ(recurse_beside(33'000, 1), 1); }

TEST(StacksDeathTest, AnOverflowEndsInAMessage) {
  const auto overflow = [] { recurse_beside(3, 1'000'000); };
  EXPECT_EXIT(overflow(), testing::ExitedWithCode(2), "stack overflow in a simulated thread");
  EXPECT_EXIT(std::async(std::launch::async, overflow).get(), testing::ExitedWithCode(2), "stack overflow");
  recurse_beside(3, 1);
  EXPECT_EXIT(overflow(), testing::ExitedWithCode(2), "stack overflow") << "on the stacks of an earlier run";
}

TEST(StacksDeathTest, AnotherFaultIsNotTakenForOne) {
  const Engine engine(2, EngineMode::tuned);
  const auto ends_otherwise = [](int status) { return status != 0 && !testing::ExitedWithCode(2)(status); };
  EXPECT_EXIT(std::raise(SIGSEGV), ends_otherwise, "");
}

}  // namespace
}  // namespace locksim
