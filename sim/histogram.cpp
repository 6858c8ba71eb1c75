#include "sim/histogram.hpp"

#include <functional>
#include <numeric>

namespace locksim {

void Histogram::add(const Histogram& other) {
  counts_.resize(std::max(counts_.size(), other.counts_.size()));
  std::ranges::transform(other.counts_, counts_, counts_.begin(), std::plus());
  total_ += other.total_;
  min_ = std::min(min_, other.min_);
  max_ = std::max(max_, other.max_);
}

std::uint64_t Histogram::count() const { return std::accumulate(counts_.begin(), counts_.end(), std::uint64_t{0}); }

Time Histogram::mean() const {
  return static_cast<Time>((Uint128{total_carries_} << 64 | total_) / std::max<std::uint64_t>(count(), 1));
}

Time Histogram::percentile(int percent) const {
  const std::uint64_t rank = (count() * percent + 99) / 100;
  std::uint64_t seen = 0;
  for (const Bucket& bucket : buckets()) {
    seen += bucket.count;
    if (seen >= rank) return std::midpoint(bucket.low, bucket.high);
  }
  return 0;
}

std::vector<Histogram::Bucket> Histogram::buckets() const {
  std::vector<Bucket> filled;
  for (std::size_t index = 0; index < counts_.size(); ++index) {
    if (counts_[index] == 0) continue;
    const std::size_t dropped_bits = std::max<std::size_t>(index >> precision_bits, 1) - 1;
    const auto low = static_cast<Time>((index - (dropped_bits << precision_bits)) << dropped_bits);
    const Time high = low + ((Time{1} << dropped_bits) - 1);
    filled.push_back({std::max(low, min_), std::min(high, max_), counts_[index]});
  }
  return filled;
}

void Histogram::grow_to(std::size_t index) { counts_.resize(index + 1); }

}  // namespace locksim
