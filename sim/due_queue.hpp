#pragma once

#include <cstdint>
#include <vector>

#include "support/units.hpp"

namespace locksim {

using FiberId = std::uint32_t;

// When each fiber is due, ordered by (time, fiber): the one rule for ties.
//
// A tournament tree over one integer per fiber. Any entry can move either way, and the walk to the root has no branch
// that depends on the data. The integer holds a time relative to `base_`; times too far off to fit wait beside the
// tree until nothing else is left.
class DueQueue {
 public:
  using Key = std::uint64_t;

  explicit DueQueue(FiberId fibers);

  FiberId fiber_of(Key key) const { return static_cast<FiberId>(key & (leaves_ - 1)); }
  Time time_of(Key key) const { return base_ + static_cast<Time>(key >> fiber_bits_); }

  // `never` takes the fiber out.
  void set(FiberId fiber, Time time) {
    Key key = absent;
    if (const auto offset = static_cast<Key>(time - base_); offset < far_offset_) [[likely]] {
      key = offset << fiber_bits_ | fiber;
    } else if (time != never) {
      key = far_offset_ << fiber_bits_;
      far_times_[fiber] = time;
    }
    Key* const tree = tree_.data();
    std::size_t node = leaves_ + fiber;
    for (; node > 1; node /= 2) {
      tree[node] = key;
      key = lesser(key, tree[node ^ 1]);
    }
    tree[1] = key;
  }

  Time due(FiberId fiber) const {
    const Key key = tree_[leaves_ + fiber];
    if (key == absent) return never;
    return is_far(key) ? far_times_[fiber] : time_of(key);
  }

  // The queue must not be empty, and nothing may later be set before the time of this key.
  Key first() {
    if (is_far(tree_[1])) [[unlikely]] {
      move_base();
    }
    return tree_[1];
  }

  Time no_other_due_before(FiberId fiber) const {
    Key key = far_offset_ << fiber_bits_;
    for (std::size_t node = leaves_ + fiber; node > 1; node /= 2) key = lesser(key, tree_[node ^ 1]);
    return time_of(key);
  }

  // The first fiber in the sixteenth of the tree that `fiber` is in. It will run soon: none runs without first coming
  // out on top of its part.
  FiberId first_near(FiberId fiber) const { return fiber_of(tree_[(leaves_ + fiber) >> (fiber_bits_ - 4)]); }

 private:
  static constexpr Key absent = ~Key{0};

  // By value: with std::min's references, GCC goes through memory at every level.
  static Key lesser(Key a, Key b) { return a < b ? a : b; }
  bool is_far(Key key) const { return key >> fiber_bits_ == far_offset_; }
  void move_base();

  int fiber_bits_;
  std::size_t leaves_;
  Key far_offset_;
  Time base_ = 0;
  std::vector<Key> tree_;
  std::vector<Time> far_times_;
};

}  // namespace locksim
