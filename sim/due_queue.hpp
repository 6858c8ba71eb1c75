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
  // A type of its own, so that the compiler knows that writing one changes no Time.
  enum class Key : std::uint64_t {};
  static constexpr int fiber_bits = 20;

  explicit DueQueue(FiberId fibers);

  static FiberId fiber_of(Key key) { return static_cast<FiberId>(key) & ((1 << fiber_bits) - 1); }
  Time time_of(Key key) const { return base_ + static_cast<Time>(static_cast<std::uint64_t>(key) >> fiber_bits); }

  // `never` takes the fiber out. Returns the new `first()`.
  [[gnu::always_inline]] Key set(FiberId fiber, Time time) {
    Key key = key_for(fiber, time);
    walk_to_root(fiber, [&key](Key& node, Key sibling) {
      node = key;
      key = lesser(key, sibling);
    });
    return key;
  }
  // The same for a time that is no later than the fiber's was. Then no rival has to be looked at.
  [[gnu::always_inline]] Key bring_forward(FiberId fiber, Time time) {
    const Key key = key_for(fiber, time);
    if (key != absent) walk_to_root(fiber, [key](Key& node, Key /*sibling*/) { node = lesser(key, node); });
    return first();
  }

  // It says nothing unless it is within reach.
  Key first() const { return tree_[1]; }
  static bool is_within_reach(Key key) { return key < far; }
  // Brings the first within reach. The queue must not be empty, and nothing may later be set before that one's time.
  [[gnu::cold]] void move_base();

  Time due(FiberId fiber) const {
    const Key key = tree_[leaves_ + fiber];
    if (is_within_reach(key)) return time_of(key);
    return key == absent ? never : far_times_[fiber];
  }

  // The first fiber in the sixteenth of the tree that `fiber` is in. It will run soon: none runs without first coming
  // out on top of its part.
  FiberId first_near(FiberId fiber) const {
    return fiber_of(tree_[(leaves_ + fiber) >> (levels_ - 4)]) & static_cast<FiberId>(leaves_ - 1);
  }
  // The lowest nodes of its walk to the root, which it shares with few others.
  [[gnu::always_inline]] void prefetch(FiberId fiber) const {
    for (const int level : {0, 1, 2}) __builtin_prefetch(&tree_[(leaves_ + fiber) >> level]);
  }

 private:
  static constexpr std::uint64_t far_offset = ~std::uint64_t{0} >> fiber_bits;
  static constexpr Key far{far_offset << fiber_bits};
  static constexpr Key absent{~std::uint64_t{0}};

  // By value: with std::min's references, GCC goes through memory at every level.
  static Key lesser(Key a, Key b) { return a < b ? a : b; }

  Key key_for(FiberId fiber, Time time) {
    if (const auto offset = static_cast<std::uint64_t>(time - base_); offset < far_offset) [[likely]] {
      return Key{offset << fiber_bits | fiber};
    }
    if (time == never) return absent;
    far_times_[fiber] = time;
    return far;
  }

  template <typename Visit>
  [[gnu::always_inline]] void walk_to_root(FiberId fiber, Visit visit) {
    Key* const tree = tree_.data();
    std::size_t node = leaves_ + fiber;
#pragma GCC unroll 8
    for (int level = 0; level <= least_levels; ++level, node /= 2) visit(tree[node], tree[node ^ 1]);
    for (; node != 0; node /= 2) visit(tree[node], tree[node ^ 1]);  // the root's sibling is always absent
  }

  static constexpr int least_levels = 4;

  int levels_;
  std::size_t leaves_;
  Time base_ = 0;
  std::vector<Key> tree_;
  std::vector<Time> far_times_;
};

}  // namespace locksim
