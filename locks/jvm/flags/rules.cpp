#include "locks/jvm/flags/rules.hpp"

#include <algorithm>
#include <array>

namespace locksim {
namespace flag_table {
namespace {

constexpr FlagType on_off{};
constexpr FlagType number{FlagType::Kind::integer};
constexpr FlagType text{FlagType::Kind::text};
constexpr FlagType between(std::int64_t min, std::int64_t max) { return {FlagType::Kind::integer, min, max}; }
constexpr FlagType at_least(std::int64_t min) { return between(min, number.max); }

constexpr FlagEffect no_effect{};
constexpr FlagEffect combined{FlagEffect::Kind::combined};
constexpr FlagEffect only(std::string_view value) { return {FlagEffect::Kind::not_modelled, nullptr, value}; }

// Stores the value in one field of the profile, in units of `Unit`.
template <auto Group, auto Field, std::int64_t Unit = 1>
constexpr FlagEffect sets{FlagEffect::Kind::direct, [](JdkProfile& jvm, std::int64_t value) {
                            auto& field = jvm.*Group.*Field;
                            field = static_cast<std::remove_reference_t<decltype(field)>>(value * Unit);
                          }};
template <auto Field, std::int64_t Unit = 1>
constexpr FlagEffect bias = sets<&JdkProfile::bias, Field, Unit>;
template <auto Field, std::int64_t Unit = 1>
constexpr FlagEffect deflation = sets<&JdkProfile::deflation, Field, Unit>;
template <auto Field>
constexpr FlagEffect header = sets<&JdkProfile::header, Field>;
template <auto Field>
constexpr FlagEffect thin = sets<&JdkProfile::thin, Field>;
template <auto Field>
constexpr FlagEffect gc = sets<&JdkProfile::gc, Field>;
template <auto Field>
constexpr FlagEffect jit = sets<&JdkProfile::jit, Field>;

constexpr std::string_view spin_advice =
    "HotSpot's spinning is adaptive and has no such flag. To try the rule that articles describe, set jvm.spin "
    "(adaptive, fixed, none or textbook) and jvm.spin_tries";

// The second column is for JDK 8, 11, 17, 21 and 25.
// clang-format off
constexpr auto rules = std::to_array<FlagRule>({
    {"UnlockDiagnosticVMOptions",           "+++++", on_off,  combined},
    {"UnlockExperimentalVMOptions",         "+++++", on_off,  combined},
    {"IgnoreUnrecognizedVMOptions",         "+++++", on_off,  combined},

    {"UseBiasedLocking",                    "++w--", on_off,  bias<&BiasRules::enabled>},
    {"BiasedLockingStartupDelay",           "++w--", number,  bias<&BiasRules::startup_delay, 1_ms>},
    {"BiasedLockingBulkRebiasThreshold",    "++w--", number,  bias<&BiasRules::bulk_rebias_threshold>},
    {"BiasedLockingBulkRevokeThreshold",    "++w--", number,  bias<&BiasRules::bulk_revoke_threshold>},
    {"BiasedLockingDecayTime",              "+----", number,  bias<&BiasRules::decay_time, 1_ms>},
    {"BiasedLockingDecayTime",              "-+w--", at_least(500), bias<&BiasRules::decay_time, 1_ms>},
    {"UseOptoBiasInlining",                 "++w--", on_off,  no_effect},
    {"PrintBiasedLockingStatistics",        "DDd--", on_off,  no_effect},
    {"PrintPreciseBiasedLockingStatistics", "DDd--", on_off,  no_effect},
    {"TraceBiasedLocking",                  "+w---", on_off,  no_effect},
    {"ThreadLocalHandshakes",               "-+---", on_off,  no_effect},

    {"UseHeavyMonitors",                    "+++--", on_off,  combined},
    {"LockingMode",                         "---Ew", between(0, 2), thin<&ThinLockRules::mode>},
    {"UseObjectMonitorTable",               "----D", on_off,  thin<&ThinLockRules::monitor_table>},
    {"LightweightFastLockingSpins",         "----D", between(0, 30), thin<&ThinLockRules::monitor_table_spin_rounds>},
    {"UseRTMLocking",                       "++++-", on_off,  only("false")},

    {"PreBlockSpin",                        "-----", number,  no_effect, spin_advice},
    {"UseSpinning",                         "-----", on_off,  no_effect, spin_advice},
    {"PreInflateSpin",                      "+----", number,  no_effect, spin_advice},
    {"AssumeMP",                            "+w---", on_off,  sets<&JdkProfile::spin, &SpinRules::assume_multiprocessor>},
    {"SyncKnobs",                           "+E---", text,    combined},
    {"SyncFlags",                           "+E---", number,  only("0")},
    {"EmitSync",                            "+E---", number,  only("0")},
    {"TraceMonitorInflation",               "+w---", on_off,  no_effect},

    {"MonitorBound",                        "++---", number,  only("0")},
    {"MonitorInUseLists",                   "+w---", on_off,  no_effect},
    {"MonitorUsedDeflationThreshold",       "-E---", between(0, 100), only("90")},
    {"MonitorUsedDeflationThreshold",       "--DDD", between(0, 100), deflation<&DeflationRules::used_percent_threshold>},
    {"AsyncDeflationInterval",              "--DDD", number,  deflation<&DeflationRules::check_interval, 1_ms>},
    {"GuaranteedAsyncDeflationInterval",    "--DDD", number,  deflation<&DeflationRules::guaranteed_interval, 1_ms>},
    {"AvgMonitorsPerThreadEstimate",        "--DDD", number,  deflation<&DeflationRules::monitors_per_thread>},
    {"MonitorDeflationMax",                 "--DDD", at_least(1024), deflation<&DeflationRules::max_per_pass>},
    {"NoAsyncDeflationProgressMax",         "--DDD", number,  deflation<&DeflationRules::fruitless_passes_max>},
    {"GuaranteedSafepointInterval",         "DDDDD", number,  no_effect},
    {"SafepointALot",                       "-DDDD", on_off,  only("false")},
    {"HandshakeALot",                       "--DDD", on_off,  only("false")},

    {"hashCode",                            "+EEEE", number,  combined},
    {"UseCompactObjectHeaders",             "----+", on_off,  header<&HeaderRules::compact>},
    {"UseCompressedClassPointers",          "++++w", on_off,  header<&HeaderRules::compressed_class_pointers>},
    {"UseCompressedOops",                   "+++++", on_off,  combined},
    {"ObjectAlignmentInBytes",              "+++++", between(8, 256), header<&HeaderRules::object_alignment>},

    {"UseSerialGC",                         "+++++", on_off,  combined},
    {"UseParNewGC",                         "+----", on_off,  combined},
    {"UseParallelGC",                       "+++++", on_off,  combined},
    {"UseParallelOldGC",                    "++---", on_off,  combined},
    {"UseConcMarkSweepGC",                  "+w---", on_off,  combined},
    {"UseG1GC",                             "+++++", on_off,  combined},
    {"UseZGC",                              "-E+++", on_off,  combined},
    {"UseShenandoahGC",                     "--+++", on_off,  combined},
    {"ShenandoahGCMode",                    "--+++", text,    only("satb")},
    {"UseEpsilonGC",                        "-EEEE", on_off,  only("false")},
    {"ActiveProcessorCount",                "+++++", at_least(-1), combined},
    {"AlwaysActAsServerClassMachine",       "+++++", on_off,  combined},
    {"NeverActAsServerClassMachine",        "+++++", on_off,  only("false")},
    {"AggressiveHeap",                      "+++++", on_off,  only("false")},
    {"DisableExplicitGC",                   "+++++", on_off,  gc<&GcRules::explicit_gc_disabled>},
    {"ExplicitGCInvokesConcurrent",         "+++++", on_off,  combined},
    {"ExplicitGCInvokesConcurrentAndUnloadsClasses", "+----", on_off, combined},
    {"ScavengeBeforeFullGC",                "++++-", on_off,  combined},
    {"MaxTenuringThreshold",                "+----", between(0, 15), gc<&GcRules::max_tenuring_threshold>},
    {"MaxTenuringThreshold",                "-++++", between(0, 16), gc<&GcRules::max_tenuring_threshold>},
    {"AlwaysTenure",                        "+++++", on_off,  only("false")},
    {"NeverTenure",                         "+++++", on_off,  only("false")},

    {"UseCompiler",                         "+++++", on_off,  combined},
    {"TieredStopAtLevel",                   "+----", number,  combined},
    {"TieredStopAtLevel",                   "-++++", between(0, 4), combined},
    {"CompilationMode",                     "--+++", text,    only("default")},
    {"DoEscapeAnalysis",                    "+++++", on_off,  jit<&JitRules::escape_analysis>},
    {"EliminateLocks",                      "+++++", on_off,  jit<&JitRules::eliminate_locks>},
    {"EliminateNestedLocks",                "+++++", on_off,  jit<&JitRules::eliminate_nested_locks>},
    {"InlineSynchronizedMethods",           "+++++", on_off,  only("true")},
    {"LoopUnrollLimit",                     "+++++", number,  jit<&JitRules::loop_unroll_limit>},
    {"LoopMaxUnroll",                       "+++++", number,  jit<&JitRules::loop_max_unroll>},
    {"UseCountedLoopSafepoints",            "+++++", on_off,  combined},
    {"LoopStripMiningIter",                 "-++++", number,  combined},
});
// clang-format on

}  // namespace
}  // namespace flag_table

FlagStanding FlagRule::standing_in(int version) const {
  return static_cast<FlagStanding>(standings.at(std::ranges::find(jdk_versions, version) - jdk_versions.begin()));
}

std::span<const FlagRule> flag_rules() { return flag_table::rules; }

}  // namespace locksim
