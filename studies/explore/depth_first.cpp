#include "studies/explore/depth_first.hpp"

namespace locksim {

std::optional<std::size_t> DepthFirstPolicy::choose(const Choice& choice) {
  if (depth_ == path_.size()) {
    abandoned_ = reduces_ && !is_new_state(choice.state);
    if (abandoned_) return std::nullopt;
    const std::size_t first = options_.size();
    for (std::size_t index = 0; index < choice.candidates.size(); ++index) {
      if (!choice.candidates[index].preempts || preemptions_ < max_preemptions_) {
        options_.push_back(index);
      } else {
        bound_was_reached_ = true;
      }
    }
    path_.push_back({first, options_.size()});
  }
  const std::size_t index = options_[path_[depth_++].taken];
  preemptions_ += choice.candidates[index].preempts ? 1 : 0;
  return index;
}

bool DepthFirstPolicy::advance() {
  while (!path_.empty() && ++path_.back().taken == path_.back().end) path_.pop_back();
  options_.resize(path_.empty() ? 0 : path_.back().end);
  abandoned_ = false;
  preemptions_ = 0;
  depth_ = 0;
  return !path_.empty();
}

bool DepthFirstPolicy::is_new_state(std::uint64_t state) {
  constexpr std::size_t most_states = 10'000'000;  // some 400 MB; later ones are simply searched again
  const auto seen = fewest_preemptions_.find(state);
  if (seen != fewest_preemptions_.end() && seen->second <= preemptions_) return false;
  if (fewest_preemptions_.size() < most_states) fewest_preemptions_[state] = preemptions_;
  return true;
}

}  // namespace locksim
