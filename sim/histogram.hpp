#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "sim/mix.hpp"
#include "support/units.hpp"

namespace locksim {

// A distribution of times in bounded memory. Count, mean and extremes are exact; percentiles are within 0.4%.
class Histogram {
 public:
  struct Bucket {
    Time low;
    Time high;  // included
    std::uint64_t count;
  };

  void record(Time value) {
    const std::size_t index = index_of(value);
    if (index >= counts_.size()) [[unlikely]] {
      grow_to(index);
    }
    ++counts_[index];
    total_carries_ += __builtin_add_overflow(total_, static_cast<std::uint64_t>(value), &total_) ? 1 : 0;
    if (value < min_) [[unlikely]]
      min_ = value;
    if (value > max_) [[unlikely]]
      max_ = value;
  }

  void add(const Histogram& other);

  std::uint64_t count() const;
  Time mean() const;
  Time max() const { return max_; }
  // The least value that `percent` of the samples do not exceed; 0 if there are none.
  Time percentile(int percent) const;
  // Those that hold a sample, in rising order.
  std::vector<Bucket> buckets() const;

 private:
  static constexpr int precision_bits = 7;

  static std::size_t index_of(Time value) {
    const int dropped_bits = 63 - precision_bits - std::countl_zero<std::uint64_t>(value | 1 << precision_bits);
    return (std::size_t{1} << precision_bits) * dropped_bits + (value >> dropped_bits);
  }
  void grow_to(std::size_t index);

  std::vector<std::uint64_t> counts_;
  std::uint64_t total_ = 0;
  std::uint64_t total_carries_ = 0;
  Time min_ = never;
  Time max_ = 0;
};

}  // namespace locksim
