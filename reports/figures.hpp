// What the summaries derive from a run's statistics. All of it leaves out the warm-up.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "scenarios/running/run_result.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// Acquisitions in a simulated second.
double throughput(const RunResult& result);

struct GroupFigures {
  std::uint64_t acquisitions = 0;
  std::uint64_t fewest_acquisitions = 0;  // of one thread
  std::uint64_t most_acquisitions = 0;
  double pinned_ns = 0;
  double fairness = 1;  // Jain's index: 1 when all got equal shares, 1/n when one of n got everything
  std::array<double, thread_state_names.size()> ns_by_state{};  // a sum over many threads can overflow Time
};
GroupFigures figures_of(const ThreadGroup& group, const RunResult& result);

// Over all threads.
double total_ns_in(ThreadState state, const RunResult& result);

// The numbers of the names that were used, those with the most waiting first.
std::vector<std::size_t> locks_by_waiting(const RunResult& result);

double in_ns(Time time);

}  // namespace locksim
