// The policies that sample schedules. Each makes one run, from its own random stream.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

#include "scheduler/schedule_policy.hpp"
#include "sim/random.hpp"

namespace locksim {

// Some failures need many switches and some need long undisturbed stretches, so each run draws how restless it is.
class RandomPolicy final : public SchedulePolicy {
 public:
  explicit RandomPolicy(Random random) : random_(random), patience_(std::uint64_t{1} << random_.below(6)) {}

  std::optional<std::size_t> choose(const Choice& choice) override {
    const bool could_go_on = choice.candidates.front().fiber == choice.current;
    return could_go_on && random_.below(patience_) != 0 ? 0 : random_.below(choice.candidates.size());
  }

 private:
  Random random_;
  std::uint64_t patience_;
};

// Burckhardt, Kothari, Musuvathi and Nagarakatte, "A randomized scheduler with probabilistic guarantees of finding
// bugs": the task of highest priority runs, and at a few random points drops to the lowest. Here the depth is drawn
// for each run, and a task that yields drops too, or a spinner would keep its priority for ever.
class PctPolicy final : public SchedulePolicy {
 public:
  PctPolicy(Random random, std::uint64_t expected_choices) : random_(random), drops_(1 + random_.below(4)) {
    for (std::uint64_t& point : drops_) point = random_.below(expected_choices);
  }

  std::optional<std::size_t> choose(const Choice& choice) override {
    if (std::ranges::count(drops_, choices_++) != 0 || choice.current_yields) priorities_[choice.current] = --lowest_;
    const auto priority = [&](const Choice::Candidate& candidate) {
      const auto [entry, is_new] = priorities_.try_emplace(candidate.fiber);
      if (is_new) entry->second = static_cast<std::int64_t>(random_.next() >> 1);
      return entry->second;
    };
    std::ranges::for_each(choice.candidates, priority);  // draws in a fixed order
    return std::ranges::max_element(choice.candidates, {}, priority) - choice.candidates.begin();
  }

 private:
  Random random_;
  std::vector<std::uint64_t> drops_;
  std::uint64_t choices_ = 0;
  std::int64_t lowest_ = 0;
  std::map<FiberId, std::int64_t> priorities_;
};

}  // namespace locksim
