// What a command line does to a profile. As in HotSpot, flags are first read one by one and then reconciled.
#include "locks/jvm/flags.hpp"

#include <array>
#include <bit>

#include <fmt/core.h>

#include "locks/jvm/flags/given_flags.hpp"

namespace locksim {
namespace {

struct CollectorFlag {
  std::string_view name;
  Collector collector;
};

constexpr auto collector_flags = std::to_array<CollectorFlag>({
    {"UseSerialGC", Collector::serial},
    {"UseParallelGC", Collector::parallel},
    {"UseParallelOldGC", Collector::parallel},
    {"UseConcMarkSweepGC", Collector::cms},
    {"UseG1GC", Collector::g1},
    {"UseZGC", Collector::zgc},
    {"UseShenandoahGC", Collector::shenandoah},
});

class FlagReconciler {
 public:
  FlagReconciler(JdkProfile& jvm, const GivenFlags& given, FlagNotes& notes)
      : jvm_(jvm), given_(given), notes_(notes) {}

  void run() {
    set_direct_fields();
    choose_collector();
    tune_collector();
    choose_compiler();
    reconcile_bias();
    reconcile_class_pointers();
    reconcile_compact_headers();
    choose_hash_generator();
    if (const GivenFlag* knobs = given_.find("SyncKnobs")) apply_sync_knobs(jvm_, *knobs);
  }

 private:
  void set_direct_fields() {
    for (const auto& [name, flag] : given_.by_name) {
      const FlagEffect& effect = flag.rule->effect;
      if (effect.kind == FlagEffect::Kind::direct) effect.set(jvm_, flag.value);
      if (effect.kind == FlagEffect::Kind::not_modelled && flag.text != effect.default_value) {
        refuse_flag(*flag.source, "it can bear on locking, and only its default is modelled; remove it");
      }
    }
  }

  void choose_collector() {
    const bool is_server =
        given_.value_or("ActiveProcessorCount", -1) != 1 || given_.is_on("AlwaysActAsServerClassMachine");
    if (!is_server) jvm_.gc.collector = Collector::serial;

    const GivenFlag* chosen = nullptr;
    for (const auto& [name, collector] : collector_flags) {
      if (!given_.is_on(name)) continue;
      if (chosen != nullptr && collector != jvm_.gc.collector) {
        refuse_flag(*given_.find(name)->source, fmt::format("{} selects another collector", chosen->source->text));
      }
      chosen = given_.find(name);
      jvm_.gc.collector = collector;
    }
    if (chosen != nullptr) return;
    if (given_.is_on("UseParNewGC")) {
      jvm_.gc.collector = Collector::serial;  // its young collector treats a header as Serial's does
      warn("UseParNewGC", "ParNew without CMS is deprecated");
    } else if (jvm_.gc.collector == Collector::g1 && !given_.is_on("UseG1GC", true)) {
      refuse("UseG1GC", "that leaves no collector; select one, such as -XX:+UseParallelGC");
    }
  }

  void tune_collector() {
    GcRules& gc = jvm_.gc;
    gc.scavenge_before_full_gc =
        gc.collector == Collector::parallel &&
        given_.is_on("ScavengeBeforeFullGC", jvm_.command_line.parallel_scavenges_before_full_gc);
    gc.explicit_gc_is_concurrent =
        (gc.collector == Collector::g1 || gc.collector == Collector::cms) &&
        (given_.is_on("ExplicitGCInvokesConcurrent") || given_.is_on("ExplicitGCInvokesConcurrentAndUnloadsClasses"));
    if (gc.collector == Collector::cms) gc.max_tenuring_threshold = given_.value_or("MaxTenuringThreshold", 6);
  }

  void choose_compiler() {
    jvm_.jit.c2 =
        !given_.interpreted_only && given_.is_on("UseCompiler", true) && given_.value_or("TieredStopAtLevel", 4) >= 4;
    // Only C2 drops the poll from a loop.
    jvm_.jit.counted_loop_poll_iterations = jvm_.jit.c2 ? c2_counted_loop_poll_iterations() : 1;
  }

  std::int64_t c2_counted_loop_poll_iterations() {
    const Collector collector = jvm_.gc.collector;
    bool by_default = jvm_.command_line.low_pause_collectors_poll_counted_loops &&
                      (collector == Collector::g1 || collector == Collector::zgc || collector == Collector::shenandoah);
    const std::int64_t iterations = given_.value_or("LoopStripMiningIter", 0);
    if (jvm_.command_line.checks_loop_polls_before_collector) {
      const bool asked = given_.is_on("UseCountedLoopSafepoints");
      if (asked && iterations == 0)
        warn("UseCountedLoopSafepoints", "without LoopStripMiningIter, each iteration polls");
      if (!asked && iterations > 0) warn("LoopStripMiningIter", "it needs -XX:+UseCountedLoopSafepoints");
      if (given_.find("LoopStripMiningIter") != nullptr) by_default = false;
    }
    if (!given_.is_on("UseCountedLoopSafepoints", by_default)) return 0;
    const bool left_to_collector = given_.find("UseCountedLoopSafepoints") == nullptr;
    return std::max<std::int64_t>(given_.value_or("LoopStripMiningIter", left_to_collector ? 1000 : 1), 1);
  }

  void reconcile_bias() {
    if (jvm_.command_line.zgc_turns_bias_off && jvm_.gc.collector == Collector::zgc)
      jvm_.bias.enabled = given_.is_on("UseBiasedLocking");
    // Stack locking goes on: the flag only sends compiled code through the runtime.
    if (given_.is_on("UseHeavyMonitors")) {
      if (given_.is_on("UseBiasedLocking")) warn("UseBiasedLocking", "it is ignored beside -XX:+UseHeavyMonitors");
      jvm_.bias.enabled = false;
    }
    if (jvm_.command_line.checks_bias_constraints) check_bias_constraints();
  }

  void check_bias_constraints() const {
    const BiasRules& bias = jvm_.bias;
    constexpr std::string_view revoke = "BiasedLockingBulkRevokeThreshold";
    if (bias.startup_delay % 10_ms != 0) refuse("BiasedLockingStartupDelay", "it must be a multiple of 10");
    if (bias.bulk_rebias_threshold > bias.bulk_revoke_threshold) {
      refuse(given_.find(revoke) != nullptr ? revoke : "BiasedLockingBulkRebiasThreshold",
             fmt::format("the bulk rebias threshold ({}) must not exceed the bulk revoke threshold ({})",
                         bias.bulk_rebias_threshold, bias.bulk_revoke_threshold));
    }
    if (const std::int64_t most = bias.decay_time / 10_ms; bias.bulk_revoke_threshold > most) {
      refuse(revoke, fmt::format("it must not exceed a tenth of BiasedLockingDecayTime, here {}", most));
    }
  }

  void reconcile_class_pointers() {
    HeaderRules& header = jvm_.header;
    if (!std::has_single_bit(static_cast<unsigned>(header.object_alignment))) {
      refuse("ObjectAlignmentInBytes", "it must be a power of 2");
    }
    const bool compressed_references = given_.is_on("UseCompressedOops", true) && jvm_.gc.collector != Collector::zgc &&
                                       given_.max_heap_bytes < std::int64_t{header.object_alignment} << 32;
    header.compressed_oops = compressed_references;
    if (jvm_.command_line.class_pointers_need_compressed_oops && !compressed_references)
      header.compressed_class_pointers = false;
  }

  void reconcile_compact_headers() {
    if (jvm_.header.compact && !jvm_.header.compressed_class_pointers) {
      warn("UseCompactObjectHeaders", "it is ignored without compressed class pointers");
      jvm_.header.compact = false;
    }
    if (jvm_.header.compact) {
      if (jvm_.thin.mode != LockingMode::lock_stack) warn("LockingMode", "compact headers force mode 2");
      jvm_.thin.mode = LockingMode::lock_stack;
      jvm_.thin.monitor_table = true;
    }
    if (jvm_.thin.mode != LockingMode::lock_stack) {
      if (jvm_.thin.monitor_table) warn("UseObjectMonitorTable", "it is ignored unless LockingMode is 2");
      jvm_.thin.monitor_table = false;
      jvm_.spin.extra_round_when_inflated = false;
    }
  }

  void choose_hash_generator() {
    const std::int64_t choice = given_.value_or("hashCode", 5);
    if (choice == 2) jvm_.hash_generator = HashGenerator::always_one;
    if (choice == 3) jvm_.hash_generator = HashGenerator::sequence;
  }

  [[noreturn]] void refuse(std::string_view name, std::string_view cause) const {
    refuse_flag(*given_.by_name.at(name).source, cause);
  }
  void warn(std::string_view name, std::string_view cause) {
    warn_about_flag(notes_, *given_.by_name.at(name).source, cause);
  }

  JdkProfile& jvm_;
  const GivenFlags& given_;
  FlagNotes& notes_;
};

}  // namespace

FlagNotes apply_flags(JdkProfile& jvm, std::span<const JvmFlag> flags) {
  FlagNotes notes;
  const GivenFlags given = read_command_line(jvm, flags, notes);
  FlagReconciler(jvm, given, notes).run();
  return notes;
}

}  // namespace locksim
