#include "reports/headers/change_reason.hpp"

#include <string_view>

#include <fmt/core.h>

#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"

namespace locksim {
namespace {

// {owner} is the thread that the old word points to; {epoch} is that word's, and {next_epoch} the one after it.
std::string_view reason_pattern(HeaderCause cause) {
  using enum HeaderCause;
  switch (cause) {
    case bias_taken: return "the first thread to enter takes the bias";
    case stale_bias_taken:
      return "epoch {epoch} has expired in class {class}, so the bias goes to the thread that enters";
    case anonymous_bias_dropped: return "a hash or a monitor needs the word, so it can take no bias any more";
    case stale_bias_dropped: return "epoch {epoch} has expired in class {class}, so one CAS drops the bias";
    case unbiasable_class_bias_dropped: return "class {class} has been bulk revoked, so one CAS drops the bias";
    case own_bias_revoked: return "the owner gives up its own bias, and no thread stops";
    case idle_bias_revoked: return "{owner} is outside the lock, and loses the bias";
    case held_bias_revoked: return "{owner} is inside the lock, so its bias becomes a stack lock";
    case dead_bias_revoked: return "{owner} has ended, and its bias is dropped";
    case bulk_rebias: return "bulk rebias, epoch {epoch} to {next_epoch}";
    case bulk_rebias_held: return "bulk rebias, in which {owner} is inside the lock and keeps the bias";
    case bulk_revoke: return "bulk revoke, the class is biasable no more";
    case bulk_revoke_held: return "bulk revoke, in which {owner} is inside, so its bias becomes a stack lock";
    case stack_locked: return "enter: the header moves to a lock record on the thread's stack";
    case stack_unlocked: return "exit: the displaced header is put back";
    case fast_locked: return "enter: the object goes on the thread's lock stack";
    case fast_unlocked: return "exit: the object leaves the lock stack";
    case inflated_by_contention: return "inflation: another thread wants the lock";
    case inflated_by_wait: return "inflation: wait needs a monitor";
    case inflated_by_hash: return "inflation: the word of a stack lock has no room for a hash";
    case inflated_by_reentry: return "inflation: the lock stack cannot record this re-entry";
    case inflated_by_full_lock_stack: return "inflation: the lock stack is full";
    case inflated_by_flag: return "inflation: this JVM is set to use monitors only";
    case deflated_at_safepoint: return "deflation: the monitor is idle at a safepoint";
    case deflated_in_background: return "deflation: the deflater thread finds the monitor idle";
    case hashed: return "the first request for the identity hash stores it";
    case gc_marked: return "the collector marks the object as alive";
    case gc_aged: return "the object survives a young collection";
    case gc_restored: return "the collector puts the saved header back";
    case gc_reset: return "the collector writes a fresh header";
  }
  return {};
}

}  // namespace

std::string reason_for(const HeaderChanged& change, const Scenario& scenario) {
  const BitField epoch = scenario.jvm.mark_layout().epoch;
  const std::string class_name = printable(scenario.classes[change.class_index].name);
  const std::string owner =
      change.thread_before == no_thread ? "the owner" : printable(scenario.thread_name(change.thread_before));
  // If a bulk rebias finds its object held, the word has been moved to the new epoch before it loses its bias.
  const bool renewed = change.cause == HeaderCause::bulk_rebias && change.after.is_thin();
  const std::uint64_t old_epoch = change.before.with(epoch, change.before.get(epoch) - (renewed ? 1 : 0)).get(epoch);
  const std::uint64_t next_epoch = change.before.with(epoch, old_epoch + 1).get(epoch);

  const std::string count =
      change.revocation == 0 ? "" : fmt::format("{} revocation in class {}: ", ordinal(change.revocation), class_name);
  return count + fmt::format(fmt::runtime(reason_pattern(change.cause)), fmt::arg("class", class_name),
                             fmt::arg("owner", owner), fmt::arg("epoch", old_epoch),
                             fmt::arg("next_epoch", next_epoch));
}

}  // namespace locksim
