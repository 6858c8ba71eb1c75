#pragma once

#include <cstdint>
#include <string_view>

namespace locksim {

// Why a mark word changed.
enum class HeaderCause : std::uint8_t {
  // Taking a bias
  bias_taken,        // the word was biasable
  stale_bias_taken,  // its epoch was not the class's
  // Losing one, by a CAS that the class does not count
  anonymous_bias_dropped,
  stale_bias_dropped,
  unbiasable_class_bias_dropped,
  // Counted revocations
  own_bias_revoked,
  idle_bias_revoked,  // the owner lives, and is outside the lock
  held_bias_revoked,  // the owner is inside, and now has a stack lock
  dead_bias_revoked,
  bulk_rebias,       // the object that set it off
  bulk_rebias_held,  // a held object moves to the new epoch
  bulk_revoke,
  bulk_revoke_held,
  // Thin locks
  stack_locked,
  stack_unlocked,
  fast_locked,
  fast_unlocked,
  // Inflation. Of a stack lock it is two changes with one cause: to INFLATING, and from it.
  inflated_by_contention,
  inflated_by_wait,
  inflated_by_hash,
  inflated_by_reentry,
  inflated_by_full_lock_stack,
  inflated_by_flag,  // the JVM uses monitors only
  deflated_at_safepoint,
  deflated_in_background,
  hashed,
  // A collection marks the word of an object that it moves, and then writes the copy's.
  gc_marked,
  gc_aged,
  gc_restored,
  gc_reset,
};

std::string_view name_of(HeaderCause cause);

}  // namespace locksim
