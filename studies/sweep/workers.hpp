#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <span>

#include "studies/sweep/journal.hpp"
#include "studies/sweep/outcome.hpp"
#include "studies/sweep/plan.hpp"

namespace locksim {

std::vector<std::size_t> missing_runs(const RunOutcomes& outcomes, Shard shard);

// The host's cores that this process may use; under Slurm or taskset that is not all of them.
std::size_t usable_host_cores();

struct SweepWork {
  std::span<const std::size_t> runs;
  std::size_t jobs;
  std::chrono::milliseconds report_interval;
  std::function<void(std::size_t finished)> report;  // on the calling thread
};

// Makes the runs on `jobs` host threads, and enters each in the journal and in `outcomes` as it ends. If the journal
// cannot be written, it starts no more and throws.
void make_runs(const SweepPlan& plan, const SweepWork& work, SweepJournal& journal, RunOutcomes& outcomes);

}  // namespace locksim
