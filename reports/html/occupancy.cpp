#include "reports/html/occupancy.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace locksim {

Time Occupancy::slice_width(Time end) {
  return static_cast<Time>(std::bit_ceil(static_cast<std::uint64_t>(end) / most_slices + 1));
}

void Occupancy::advance_to(Time time) {
  for (; time / static_cast<Time>(most_slices) >= width_; width_ *= 2) {
    for (std::size_t slice = 1; slice < slices_.size(); ++slice) slices_[slice / 2] += std::exchange(slices_[slice], 0);
  }
  while (inside_ != 0 && counted_to_ < time) {
    if (slices_.empty()) slices_.resize(most_slices);
    const Time slice = counted_to_ >> std::countr_zero<std::uint64_t>(width_);
    const Time until = std::min(time, (slice + 1) * width_);
    slices_[slice] += Uint128{inside_} * static_cast<std::uint64_t>(until - counted_to_);
    counted_to_ = until;
  }
  counted_to_ = time;
}

std::vector<int> Occupancy::percentages(Time end, std::uint32_t capacity) {
  advance_to(end);
  std::vector<int> percentages;
  for (Time start = 0; start < end && !slices_.empty(); start += width_) {
    const Uint128 whole = Uint128{capacity} * static_cast<std::uint64_t>(std::min(width_, end - start));
    percentages.push_back(static_cast<int>((slices_[start / width_] * 100 + whole - 1) / whole));
  }
  return percentages;
}

}  // namespace locksim
