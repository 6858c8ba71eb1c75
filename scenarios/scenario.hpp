#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "locks/jvm/flags.hpp"
#include "locks/jvm/jdk_profile.hpp"
#include "locks/lock_types.hpp"
#include "scenarios/step.hpp"
#include "scheduler/events.hpp"
#include "scheduler/machine.hpp"
#include "scheduler/schedule_policy.hpp"

namespace locksim {

// Limits that the engine relies on. The loader refuses what is past them.
inline constexpr std::uint32_t max_threads = 1'000'000;
inline constexpr std::uint32_t max_cores = 1'000'000;
inline constexpr std::uint32_t max_objects = 10'000'000;       // that names stand for at one time
inline constexpr std::uint32_t max_library_locks = 1'000'000;  // among those; they are larger than objects
inline constexpr std::uint32_t max_step_nesting = 64;

// Arrays of one type and different lengths are separate entries. That is harmless: arrays are never biasable.
struct ClassDeclaration {
  std::string name;  // "User", or "int[]"
  std::optional<std::uint32_t> array_length{};
};

enum class LockKind : std::uint8_t {
  java_object,
  ideal,
  reentrant,  // this and the next are made by one of lock_types()
  exclusive,
  read_write,
  semaphore,
  condition,
  queue,
};

struct ObjectName {
  std::string name;
  Line line = 0;
  LockKind kind = LockKind::java_object;
  bool indexed = false;                 // it has a count, and is written `name[i]`
  bool local = false;                   // each thread has its own
  std::uint32_t initial_count = 0;      // allocated at time 0; 0 for a name that only `new` makes
  std::uint32_t class_index = 0;        // of those
  std::size_t lock_type = 0;            // into lock_types()
  LockSettings settings{};              // the keys that its kind has, such as `fair`
  std::uint32_t lock_of_condition = 0;  // if that name has several locks, each has one of these conditions
};

struct Variable {
  std::string name;
  std::int64_t initial = 0;
};

struct ThreadGroup {
  std::string name;
  Line line = 0;
  bool indexed = false;  // it has a count, and its copies are written `name[i]`
  std::uint32_t count = 1;
  ThreadId first_thread = 0;
  bool waits_for_start = false;
  bool may_be_interrupted = false;
  bool is_virtual = false;
  std::optional<TimeDistribution> arrivals{};  // of a pool, whose body is then one step::Serve
  std::vector<std::string> own_values{};       // the names that its `let` steps make
  Steps body;
};

// A checked scenario, with every setting applied: all that a run depends on.
struct Scenario {
  std::string file;  // as messages name it
  std::string name;
  std::uint64_t seed = 1;
  std::optional<Time> duration;
  bool is_endless = false;  // it has a pool, or a loop that never ends
  Time warmup = 0;
  JdkProfile jvm;
  FlagNotes flag_notes;
  Machine machine;
  std::optional<Schedule> schedule;  // orders the run in place of the clock
  std::vector<ClassDeclaration> classes;
  std::vector<ObjectName> objects;
  std::vector<Variable> variables;
  std::vector<std::string> blocks;  // the names that `measure` steps give
  std::vector<ThreadGroup> threads;
  std::vector<std::shared_ptr<const std::vector<Time>>> samples;  // which measured distributions point into

  std::uint32_t thread_count() const;
  bool has_virtual_threads() const;
  const ThreadGroup& group_of(ThreadId thread) const;
  // "worker[3]"; "JVM" for no_thread.
  std::string thread_name(ThreadId thread) const;
  // "users[3]"; empty for no_object.
  std::string object_name(ObjectId object) const;
};

}  // namespace locksim
