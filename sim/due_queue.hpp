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
  void set(FiberId fiber, Time time) { replay_matches(fiber, key_for(fiber, time)); }

  // The same, and quicker if the fiber comes forward: then no rival has to be looked at.
  void move(FiberId fiber, Time time) {
    const Key key = key_for(fiber, time);
    Key* const tree = tree_.data();
    if (key > tree[leaves_ + fiber]) {
      replay_matches(fiber, key);
      return;
    }
    for (std::size_t node = leaves_ + fiber; node != 0; node /= 2) tree[node] = lesser(key, tree[node]);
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
    Key key = far_key_;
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
  bool is_far(Key key) const { return key >= far_key_; }

  Key key_for(FiberId fiber, Time time) {
    if (const auto offset = static_cast<Key>(time - base_); offset < far_offset_) [[likely]] {
      return offset << fiber_bits_ | fiber;
    }
    if (time == never) return absent;
    far_times_[fiber] = time;
    return far_key_;
  }

  void replay_matches(FiberId fiber, Key key) {
    Key* const tree = tree_.data();
    for (std::size_t node = leaves_ + fiber; node != 0; node /= 2) {
      tree[node] = key;
      node ^= 1;  // the root's sibling is always absent
      key = lesser(key, tree[node]);
    }
  }

  void move_base();

  int fiber_bits_;
  std::size_t leaves_;
  Key far_offset_;
  Key far_key_ = far_offset_ << fiber_bits_;
  Time base_ = 0;
  std::vector<Key> tree_;
  std::vector<Time> far_times_;
};

}  // namespace locksim
