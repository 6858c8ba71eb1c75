#include "locks/header_cause.hpp"

namespace locksim {

std::string_view name_of(HeaderCause cause) {
  switch (cause) {
    case HeaderCause::bias_taken: return "bias_taken";
    case HeaderCause::stale_bias_taken: return "stale_bias_taken";
    case HeaderCause::anonymous_bias_dropped: return "anonymous_bias_dropped";
    case HeaderCause::stale_bias_dropped: return "stale_bias_dropped";
    case HeaderCause::unbiasable_class_bias_dropped: return "unbiasable_class_bias_dropped";
    case HeaderCause::own_bias_revoked: return "own_bias_revoked";
    case HeaderCause::idle_bias_revoked: return "idle_bias_revoked";
    case HeaderCause::held_bias_revoked: return "held_bias_revoked";
    case HeaderCause::dead_bias_revoked: return "dead_bias_revoked";
    case HeaderCause::bulk_rebias: return "bulk_rebias";
    case HeaderCause::bulk_rebias_held: return "bulk_rebias_held";
    case HeaderCause::bulk_revoke: return "bulk_revoke";
    case HeaderCause::bulk_revoke_held: return "bulk_revoke_held";
    case HeaderCause::stack_locked: return "stack_locked";
    case HeaderCause::stack_unlocked: return "stack_unlocked";
    case HeaderCause::fast_locked: return "fast_locked";
    case HeaderCause::fast_unlocked: return "fast_unlocked";
    case HeaderCause::inflated_by_contention: return "inflated_by_contention";
    case HeaderCause::inflated_by_wait: return "inflated_by_wait";
    case HeaderCause::inflated_by_hash: return "inflated_by_hash";
    case HeaderCause::inflated_by_reentry: return "inflated_by_reentry";
    case HeaderCause::inflated_by_full_lock_stack: return "inflated_by_full_lock_stack";
    case HeaderCause::inflated_by_flag: return "inflated_by_flag";
    case HeaderCause::deflated_at_safepoint: return "deflated_at_safepoint";
    case HeaderCause::deflated_in_background: return "deflated_in_background";
    case HeaderCause::hashed: return "hashed";
    case HeaderCause::gc_marked: return "gc_marked";
    case HeaderCause::gc_aged: return "gc_aged";
    case HeaderCause::gc_restored: return "gc_restored";
    case HeaderCause::gc_reset: return "gc_reset";
  }
  return {};
}

}  // namespace locksim
