#include "studies/sweep/workers.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>

#include <sched.h>

#include "reports/text/printable.hpp"
#include "studies/host_threads.hpp"

namespace locksim {
namespace {

class SweepWorkers {
 public:
  SweepWorkers(const SweepPlan& plan, std::span<const std::size_t> runs, SweepJournal& journal, RunOutcomes& outcomes)
      : plan_(plan), runs_(runs), journal_(journal), outcomes_(outcomes) {}

  void work() {
    for (std::size_t taken = next_++; taken < runs_.size(); taken = next_++) make(runs_[taken]);
  }

  std::size_t finished() const { return finished_; }

 private:
  void make(std::size_t run) {
    std::optional<RunOutcome>& outcome = outcomes_[run];
    try {
      outcome = simulate_for_sweep(plan_.source_of_run(run));
    } catch (const std::exception& error) {
      // The host failed, not the scenario: left out of the journal, the run is tried again next time.
      outcome = {.status = RunStatus::error, .problem = "the host failed: " + printable(error.what())};
      ++finished_;
      return;
    }
    keep(run, *outcome);
    ++finished_;
  }

  void keep(std::size_t run, const RunOutcome& outcome) {
    const std::scoped_lock lock(journal_mutex_);
    if (journal_failed_) return;
    try {
      journal_.append(run, outcome);
    } catch (...) {
      journal_failed_ = true;
      next_ = runs_.size();
      throw;
    }
  }

  const SweepPlan& plan_;
  std::span<const std::size_t> runs_;
  SweepJournal& journal_;
  RunOutcomes& outcomes_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> finished_ = 0;
  std::mutex journal_mutex_;
  bool journal_failed_ = false;
};

}  // namespace

std::vector<std::size_t> missing_runs(const RunOutcomes& outcomes, Shard shard) {
  std::vector<std::size_t> runs;
  for (std::size_t run = shard.index; run < outcomes.size(); run += shard.count) {
    if (!outcomes[run]) runs.push_back(run);
  }
  return runs;
}

std::size_t usable_host_cores() {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
  return std::max(std::thread::hardware_concurrency(), 1U);
}

void make_runs(const SweepPlan& plan, const SweepWork& work, SweepJournal& journal, RunOutcomes& outcomes) {
  SweepWorkers workers(plan, work.runs, journal, outcomes);
  for (std::future<void>& job : start_host_threads(std::min(work.jobs, work.runs.size()), [&] { workers.work(); })) {
    while (job.wait_for(work.report_interval) == std::future_status::timeout) work.report(workers.finished());
    job.get();
  }
}

}  // namespace locksim
