#include "sim/event_stream.hpp"

#include <algorithm>
#include <limits>

namespace locksim {

void EventStream::unlisten(const void* owner) {
  for (std::size_t channel = 0; channel < channels; ++channel) {
    std::erase_if(listeners_[channel], [owner](const OwnedListener& listener) { return listener.owner == owner; });
    is_heard_[channel] = !listeners_[channel].empty();
  }
}

void EventStream::sample(Sampler sampler) {
  next_sample_ = count_ + 1;
  samplers_.push_back({next_sample_, std::move(sampler)});
}

void EventStream::deliver(std::size_t channel, const Event& event) {
  for (const auto& listener : listeners_[channel]) listener.hear(event);
  if (count_ != next_sample_) return;
  next_sample_ = std::numeric_limits<std::uint64_t>::max();
  for (auto& [due, sampler] : samplers_) {
    if (due == count_) due = sampler({count_, digest_, event});
    if (due > count_) next_sample_ = std::min(next_sample_, due);
  }
}

}  // namespace locksim
