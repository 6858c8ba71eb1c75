// A JDK is data: all that differs between versions is a field here, and nothing else compares version numbers.
#pragma once

#include <array>
#include <cstdint>

#include "locks/mark_word.hpp"
#include "scheduler/machine.hpp"

namespace locksim {

inline constexpr std::array jdk_versions{8, 11, 17, 21, 25};

struct HeaderRules {
  int word_bits = 64;
  int hash_shift = 8;  // in a 64-bit word
  bool compact = false;
  bool compressed_class_pointers = true;
  bool compressed_oops = true;
  bool array_elements_word_aligned = true;  // else they follow the length as closely as their own size allows
  int object_alignment = 8;
};

struct BiasRules {
  bool exists = true;  // the word has the fields, even when `enabled` is off
  bool enabled = true;
  Time startup_delay = 0;
  std::int64_t bulk_rebias_threshold = 20;
  std::int64_t bulk_revoke_threshold = 40;
  Time decay_time = 25_s;
  bool revokes_by_handshake = false;        // else at a safepoint
  bool runtime_rebiases = true;             // the slow path may hand a bias to the thread that is entering
  bool unbiasable_class_keeps_age = false;  // when the slow path drops a bias that a bulk revoke left
};

// The values of -XX:LockingMode.
enum class LockingMode : std::uint8_t { monitors_only, stack_lock, lock_stack };

struct ThinLockRules {
  LockingMode mode = LockingMode::stack_lock;
  bool lock_stack_recursion = false;      // re-entering the top of the lock stack does not inflate
  bool lock_stack_evicts_oldest = false;  // when it is full; else the new lock is inflated
  bool monitor_table = false;
  int monitor_table_spin_rounds = 13;
};

// `adaptive` is HotSpot's. The others are what-ifs, as articles describe it.
enum class SpinPolicy : std::uint8_t {
  adaptive,
  fixed,  // `tries` on the monitor, then park
  none,
  textbook,  // `tries` on the thin lock while spinners are at most half the cores; then inflate, and park
};

struct SpinRules {
  SpinPolicy policy = SpinPolicy::adaptive;
  std::int32_t tries = 10;  // for `fixed` and `textbook`

  std::int32_t pre_spin_tries = 11;   // Knob_PreSpin + 1, up to JDK 21
  std::int32_t limit = 5000;          // Knob_SpinLimit
  std::int32_t bonus = 100;           // Knob_Bonus
  std::int32_t pre_spin_bonus = 100;  // Knob_BonusB
  std::int32_t penalty = 200;         // Knob_Penalty
  std::int32_t poverty = 1000;        // Knob_Poverty
  bool checks_owner_state = true;
  bool pre_spin_ends_on_lost_race = false;
  bool extra_round_when_inflated = false;  // quick_enter, under the lock stack
  bool assume_multiprocessor = false;      // else one core means no spinning
};

struct MonitorRules {
  bool oldest_first = false;  // else newest first, in batches
  bool has_responsible_thread = true;
  // A notified thread goes into an empty EntryList, and not onto cxq.
  bool notify_fills_entry_list = true;
  bool notify_all_fills_entry_list = true;
};

struct AqsRules {
  int tries_before_queueing = 2;
  std::int32_t most_spins_after_waking = 0;  // they go 1, 3, 7, ... over the wake-ups of one acquisition
  Time shortest_timed_park = 1_us;           // a shorter wait spins
};

enum class VirtualThreads : std::uint8_t { unavailable, pinned_by_monitors, pinned_by_stack_locks };

struct DeflationRules {
  bool at_safepoints = true;  // else in the background, by the rest; 0 turns an interval or the threshold off
  Time check_interval = 250_ms;
  Time guaranteed_interval = 60_s;
  std::int64_t used_percent_threshold = 90;
  std::int64_t monitors_per_thread = 1024;
  std::int64_t max_per_pass = 1'000'000;
  std::int64_t fruitless_passes_max = 3;
};

enum class Collector : std::uint8_t { serial, parallel, cms, g1, zgc, shenandoah };

struct GcRules {
  Collector collector = Collector::g1;
  Time young_gc_interval = never;  // a scenario's stand-in for allocation: from the start of one to that of the next
  Time young_gc_pause = 0;         // of those
  bool explicit_gc_disabled = false;
  bool explicit_gc_is_concurrent = false;  // System.gc() starts a concurrent cycle, and compacts nothing
  bool scavenge_before_full_gc = false;
  bool parallel_compaction_keeps_words = true;
  std::uint64_t max_tenuring_threshold = 15;
};

struct JitRules {
  bool c2 = true;  // off under -Xint, and when compilation stops at a lower tier
  bool escape_analysis = true;
  bool eliminate_locks = true;
  bool eliminate_nested_locks = true;
  std::int64_t loop_unroll_limit = 60;
  std::int64_t loop_max_unroll = 16;
  std::int64_t counted_loop_poll_iterations = 1000;  // 0: a counted loop has no safepoint poll
};

// Defaults that hang on other flags, and how java checks a command line.
struct CommandLineRules {
  bool parallel_scavenges_before_full_gc = true;
  bool low_pause_collectors_poll_counted_loops = true;
  bool checks_loop_polls_before_collector = false;  // and so before the collector has set its defaults for them
  bool zgc_turns_bias_off = false;                  // unless it is asked for
  bool checks_bias_constraints = true;
  bool class_pointers_need_compressed_oops = false;
  bool ignores_locked_as_unrecognized = false;  // under -XX:+IgnoreUnrecognizedVMOptions
};

// The values of -XX:hashCode that can be told apart in a header.
enum class HashGenerator : std::uint8_t { random, always_one, sequence };

// A JDK's defaults; with flags applied, one JVM.
struct JdkProfile {
  int version = 0;
  HeaderRules header;
  BiasRules bias;
  ThinLockRules thin;
  SpinRules spin;
  MonitorRules monitor;
  AqsRules aqs;
  VirtualThreads virtual_threads = VirtualThreads::unavailable;
  DeflationRules deflation;
  GcRules gc;
  JitRules jit;
  CommandLineRules command_line;
  bool operations_share_a_safepoint = true;  // all that are queued; else each has its own
  HashGenerator hash_generator = HashGenerator::random;
  bool reuses_thread_addresses = false;  // a what-if: a new thread inherits a dead one's address, and so its biases
  Costs default_costs;

  MarkLayout mark_layout() const;
};

// `version` is one of jdk_versions.
JdkProfile jdk_profile(int version);

}  // namespace locksim
