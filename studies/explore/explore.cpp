// A search is a list of batches. Host threads take them in order, and the first batch in the list that settles the
// question is the answer, whichever finished first. So the number of threads changes nothing but the time.
#include "studies/explore/explore.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <unordered_set>

#include "studies/explore/depth_first.hpp"
#include "studies/explore/policies.hpp"
#include "studies/explore/shrink.hpp"
#include "studies/host_threads.hpp"

namespace locksim {
namespace {

struct Batch {
  Strategy strategy;
  std::uint64_t runs;
  Coverage coverage{};
  std::optional<DirectedRun> failure{};

  bool settles() const { return failure || coverage.is_complete; }
};

// Two short samples come first: they find a shallow failure at once, even among many threads.
std::vector<Batch> plan_batches(Strategy strategy, std::uint64_t limit) {
  if (strategy == Strategy::exhaustive) return {{strategy, limit}};
  const std::uint64_t batch_size = std::max<std::uint64_t>(limit / 200, 1);
  std::vector<Batch> batches;
  for (std::uint64_t left = limit; left > 0; left -= batches.back().runs) {
    Batch batch{strategy, batch_size};
    if (strategy == Strategy::all) batch.strategy = batches.size() % 2 == 0 ? Strategy::random : Strategy::pct;
    if (strategy == Strategy::all && batches.size() == 2) batch = {Strategy::exhaustive, limit / 2};
    batch.runs = std::min(batch.runs, left);
    batches.push_back(batch);
  }
  return batches;
}

class Search {
 public:
  Search(const Scenario& scenario, const ExploreOptions& options, std::uint64_t steps, std::uint64_t limit)
      : scenario_(&scenario), options_(&options), steps_(steps), batches_(plan_batches(options.strategy, limit)) {}

  // Up to the one that settled the question, if any did.
  std::span<const Batch> run() {
    for (std::future<void>& worker : start_host_threads(options_->jobs, [this] { work(); })) worker.get();
    return std::span(batches_).first(needed_);
  }

 private:
  void work() {
    for (std::size_t number = next_++; number < needed_; number = next_++) {
      Batch& batch = batches_[number];
      if (batch.strategy == Strategy::exhaustive) {
        enumerate(batch, number);
      } else {
        sample(batch, number);
      }
      const std::scoped_lock lock(settling_);
      if (batch.settles()) needed_ = std::min(needed_.load(), number + 1);
    }
  }

  // Returns the run's order of events; nothing if the batch is over.
  std::optional<std::uint64_t> run_one(Batch& batch, std::size_t number, SchedulePolicy& policy) const {
    if (batch.coverage.runs == batch.runs || number >= needed_) return std::nullopt;
    RunResult result = run_directed(*scenario_, policy);
    ++batch.coverage.runs;
    batch.coverage.cut_short += result.directed.was_cut_short ? 1 : 0;
    if (!result.found_something()) return result.directed.order;
    batch.failure = std::move(result.directed);
    return std::nullopt;
  }

  void sample(Batch& batch, std::size_t number) const {
    for (bool goes_on = true; goes_on;) {
      const Random random(scenario_->seed, mix(number, batch.coverage.runs));
      if (batch.strategy == Strategy::random) {
        RandomPolicy policy(random);
        goes_on = run_one(batch, number, policy).has_value();
      } else {
        PctPolicy policy(random, steps_);
        goes_on = run_one(batch, number, policy).has_value();
      }
    }
    (batch.strategy == Strategy::random ? batch.coverage.random : batch.coverage.pct) = batch.coverage.runs;
  }

  // Round by round, so that the first failure has the fewest preemptions.
  void enumerate(Batch& batch, std::size_t number) const {
    Coverage& coverage = batch.coverage;
    for (std::uint32_t bound = 0; bound <= options_->preemptions.value_or(bound) && !coverage.is_complete; ++bound) {
      DepthFirstPolicy policy(bound, options_->reduces);
      std::unordered_set<std::uint64_t> orders;
      const std::uint64_t runs_before = coverage.runs;
      do {
        const std::optional<std::uint64_t> order = run_one(batch, number, policy);
        if (!order) return;
        if (options_->reduces && !policy.run_was_abandoned()) orders.insert(*order);
      } while (policy.advance());
      coverage.complete_to = bound;
      coverage.complete_schedules = options_->reduces ? orders.size() : coverage.runs - runs_before;
      coverage.is_complete = !policy.bound_was_reached();
    }
  }

  const Scenario* scenario_;
  const ExploreOptions* options_;
  std::uint64_t steps_;
  std::vector<Batch> batches_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<std::size_t> needed_ = batches_.size();
  std::mutex settling_;
};

void add_coverage(Coverage& total, const Coverage& part) {
  total.runs += part.runs;
  total.random += part.random;
  total.pct += part.pct;
  total.cut_short += part.cut_short;
  if (!part.complete_to) return;
  total.complete_to = part.complete_to;
  total.complete_schedules = part.complete_schedules;
  total.is_complete = part.is_complete;
}

}  // namespace

Exploration explore(const Scenario& scenario, const ExploreOptions& options) {
  const Schedule no_deviations;
  FollowSchedule by_default(no_deviations);
  const DirectedRun first = run_directed(scenario, by_default).directed;
  const std::uint64_t default_limit =
      std::clamp<std::uint64_t>(default_effort / effort_of(scenario, first), 10, 200'000);

  Exploration exploration{.limit = options.schedules.value_or(default_limit), .coverage = {}};
  Search search(scenario, options, first.steps + 1, exploration.limit);
  for (const Batch& batch : search.run()) {
    add_coverage(exploration.coverage, batch.coverage);
    if (!batch.failure) continue;
    // A short exhaustive search, if it finds one, has the fewest preemptions there can be.
    const ExploreOptions exhaustive{.strategy = Strategy::exhaustive};
    Search retry(scenario, exhaustive, first.steps + 1, default_limit / 50);
    const DirectedRun fewest = retry.run().front().failure.value_or(*batch.failure);
    exploration.failure =
        shrink(scenario, fewest.steps <= tolerable_steps(*batch.failure) ? fewest : *batch.failure).schedule;
  }
  return exploration;
}

}  // namespace locksim
