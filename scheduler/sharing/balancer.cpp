#include "scheduler/sharing/balancer.hpp"

#include <algorithm>
#include <utility>

namespace locksim {
namespace {

// No search covers more cores than share a cache on a large machine.
constexpr std::size_t cache_domain = 64;

}  // namespace

Balancer::Balancer(std::span<const Core> cores, std::uint32_t fibers, const Costs& costs)
    : cores_(cores), tick_(costs.time_slice), entities_(fibers), uses_(cores.size()), pull_records_(cores.size()) {
  queues_.reserve(cores.size());
  while (queues_.size() < cores.size()) queues_.emplace_back(std::min(costs.protected_slice, tick_), tick_);
}

// After select_idle_sibling.
CoreId Balancer::choose_core(Entity& woken, CoreId last, Time now) {
  if (cores_[last].is_idle()) return last;
  const CoreId earlier = std::exchange(woken.earlier_core, last);
  if (earlier != no_core && cores_[earlier].is_idle()) return earlier;
  for (std::size_t step = 1, length = search_length(now); step <= length; ++step) {
    const Core& core = cores_[(last + step) % cores_.size()];
    if (core.is_idle()) return core.id;
  }
  return last;
}

// After SIS_UTIL: the search for an idle core shortens with the square of the cores' use, and ends at 85%.
std::size_t Balancer::search_length(Time now) {
  if (now < search_length_until_) return search_length_;
  search_length_until_ = now + tick_;
  constexpr std::int64_t one = DecayingAverage::one;
  std::int64_t sum = 0;
  for (const DecayingAverage& use : uses_) sum += use.at(now);
  const std::int64_t fullness = std::min(sum / std::ssize(uses_) * 117 / 100, one);
  const auto room = static_cast<std::size_t>(one - fullness * fullness / one);
  return search_length_ = std::min(cores_.size(), cache_domain) * room / one;
}

Entity* Balancer::pull(Time cold_since, Time now) {
  for (std::size_t left = std::min(cores_.size(), cache_domain); left > 0; --left) {
    const CoreId source = next_to_pull_from_;
    next_to_pull_from_ = static_cast<CoreId>((source + 1) % cores_.size());
    if (Entity* const entity = queue(source).find_cold(cold_since)) {
      queue(source).remove(*entity, now);
      return entity;
    }
  }
  return nullptr;
}

}  // namespace locksim
