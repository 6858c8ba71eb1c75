#include "locks/jvm/jdk_profile.hpp"

#include <stdexcept>

namespace locksim {
namespace {

// Each profile says what changed since the one before.

JdkProfile jdk_8() {
  JdkProfile jdk;
  jdk.version = 8;
  jdk.bias.startup_delay = 4_s;
  jdk.monitor.notify_all_fills_entry_list = false;
  jdk.gc.collector = Collector::parallel;
  jdk.gc.scavenge_before_full_gc = true;
  jdk.jit.counted_loop_poll_iterations = 0;
  jdk.command_line.low_pause_collectors_poll_counted_loops = false;
  jdk.command_line.checks_bias_constraints = false;
  jdk.command_line.class_pointers_need_compressed_oops = true;
  jdk.command_line.ignores_locked_as_unrecognized = true;
  return jdk;
}

JdkProfile jdk_11() {
  JdkProfile jdk = jdk_8();
  jdk.version = 11;
  jdk.aqs.tries_before_queueing = 1;
  jdk.bias.startup_delay = 0;
  jdk.spin.assume_multiprocessor = true;
  jdk.monitor.notify_all_fills_entry_list = true;
  jdk.gc.collector = Collector::g1;
  jdk.gc.scavenge_before_full_gc = false;
  jdk.jit.counted_loop_poll_iterations = 1000;
  jdk.command_line.low_pause_collectors_poll_counted_loops = true;
  jdk.command_line.checks_loop_polls_before_collector = true;
  jdk.command_line.zgc_turns_bias_off = true;
  jdk.command_line.checks_bias_constraints = true;
  jdk.command_line.ignores_locked_as_unrecognized = false;
  jdk.default_costs.safepoint_trap = 5_us;
  jdk.default_costs.bulk_operation = 9_us;
  jdk.default_costs.monitor_path = 1600_ps;
  jdk.default_costs.inflation = 115_ns;
  return jdk;
}

JdkProfile jdk_17() {
  JdkProfile jdk = jdk_11();
  jdk.version = 17;
  jdk.aqs = {.tries_before_queueing = 4, .most_spins_after_waking = 255, .shortest_timed_park = 0};
  jdk.bias.enabled = false;
  jdk.bias.revokes_by_handshake = true;
  jdk.bias.runtime_rebiases = false;
  jdk.bias.unbiasable_class_keeps_age = true;
  jdk.spin.assume_multiprocessor = false;
  jdk.deflation.at_safepoints = false;
  jdk.command_line.checks_loop_polls_before_collector = false;
  jdk.command_line.zgc_turns_bias_off = false;
  jdk.command_line.class_pointers_need_compressed_oops = false;
  jdk.operations_share_a_safepoint = false;
  jdk.default_costs.spin_iteration = 2800_ps;
  jdk.default_costs.bulk_operation = 26_us;
  jdk.default_costs.inflation = 200_ns;
  return jdk;
}

JdkProfile jdk_21() {
  JdkProfile jdk = jdk_17();
  jdk.version = 21;
  jdk.virtual_threads = VirtualThreads::pinned_by_monitors;
  jdk.bias.exists = false;
  return jdk;
}

JdkProfile jdk_25() {
  JdkProfile jdk = jdk_21();
  jdk.version = 25;
  jdk.virtual_threads = VirtualThreads::pinned_by_stack_locks;
  jdk.header.hash_shift = 11;
  jdk.header.array_elements_word_aligned = false;
  jdk.thin.mode = LockingMode::lock_stack;
  jdk.thin.lock_stack_recursion = true;
  jdk.thin.lock_stack_evicts_oldest = true;
  jdk.spin.pre_spin_tries = 10;
  jdk.spin.checks_owner_state = false;
  jdk.spin.pre_spin_ends_on_lost_race = true;
  jdk.spin.extra_round_when_inflated = true;
  jdk.monitor = {.oldest_first = true,
                 .has_responsible_thread = false,
                 .notify_fills_entry_list = false,
                 .notify_all_fills_entry_list = false};
  jdk.gc.parallel_compaction_keeps_words = false;
  jdk.command_line.parallel_scavenges_before_full_gc = false;
  jdk.default_costs.spin_iteration = 1100_ps;
  jdk.default_costs.monitor_path = 10600_ps;
  return jdk;
}

}  // namespace

JdkProfile jdk_profile(int version) {
  for (const auto make : {jdk_8, jdk_11, jdk_17, jdk_21, jdk_25}) {
    if (const JdkProfile jdk = make(); jdk.version == version) return jdk;
  }
  throw std::invalid_argument("no profile for this JDK");
}

MarkLayout JdkProfile::mark_layout() const {
  const bool narrow = header.word_bits == 32;
  MarkLayout layout;
  layout.word_bits = header.word_bits;
  layout.hash = narrow ? BitField{7, 25} : BitField{header.hash_shift, 31};
  if (bias.exists) {
    layout.epoch = narrow ? BitField{7, 2} : BitField{8, 2};
    layout.thread = narrow ? BitField{9, 23} : BitField{10, 54};
  }
  if (header.compact) layout.class_id = {42, 22};
  layout.thin_word_keeps_fields = thin.mode == LockingMode::lock_stack;
  layout.inflated_word_keeps_fields = thin.monitor_table;
  return layout;
}

}  // namespace locksim
