#pragma once

#include <cstdint>
#include <vector>

#include "scenarios/scenario.hpp"

namespace locksim {

// The `while` loops that only a `set` of another thread can end, and that do nothing to bring one about.
class IdleLoops {
 public:
  explicit IdleLoops(const Scenario& scenario) : scenario_(&scenario), last_tests_(scenario.thread_count()) {}

  // `writes` counts the run's writes to variables: here those before the test began, and below those so far.
  void note_test(ThreadId thread, const Step& loop, bool holds, std::uint64_t writes) {
    last_tests_[thread] = {holds ? &loop : nullptr, writes};
  }
  // The one that the thread is in, with no write left to see; null if there is none.
  const Step* loop_of(ThreadId thread, std::uint64_t writes) const;

  // Whether it holds on to its locks and its carrier all the while.
  static bool is_busy(const Step& loop);

 private:
  struct Test {
    const Step* loop = nullptr;
    std::uint64_t writes = 0;
  };

  const Scenario* scenario_;
  std::vector<Test> last_tests_;  // by thread
};

}  // namespace locksim
