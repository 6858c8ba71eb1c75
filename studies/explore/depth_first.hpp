#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "scheduler/schedule_policy.hpp"

namespace locksim {

// Every schedule with at most so many preemptions, one a run. The reduction abandons a run that comes to a state that
// an earlier one reached with as many preemptions to spare. Unlike sleep sets, that loses nothing under a bound.
class DepthFirstPolicy final : public SchedulePolicy {
 public:
  DepthFirstPolicy(std::uint32_t max_preemptions, bool reduces)
      : max_preemptions_(max_preemptions), reduces_(reduces) {}

  std::optional<std::size_t> choose(const Choice& choice) override;

  // After each run. False if there is no schedule left.
  bool advance();
  bool run_was_abandoned() const { return abandoned_; }
  // If not, a higher bound would find nothing more.
  bool bound_was_reached() const { return bound_was_reached_; }

 private:
  struct Branch {
    std::size_t taken;
    std::size_t end;  // in `options_`
  };

  bool is_new_state(std::uint64_t state);

  std::uint32_t max_preemptions_;
  bool reduces_;
  bool abandoned_ = false;
  bool bound_was_reached_ = false;
  std::uint32_t preemptions_ = 0;
  std::size_t depth_ = 0;
  std::vector<Branch> path_;
  std::vector<std::size_t> options_;  // the candidates that each branch on the path can afford
  std::unordered_map<std::uint64_t, std::uint32_t> fewest_preemptions_;  // by state
};

}  // namespace locksim
