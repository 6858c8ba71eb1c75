#include <gtest/gtest.h>

#include "tests/simulation.hpp"

namespace locksim {
namespace {

const char* const library_objects = R"(
variables: {n: 0}
objects:
  o:
  ready: {condition: gate}
  gate: {lock: ReentrantLock}
  table: {lock: ReentrantReadWriteLock}
  permits: {lock: Semaphore, permits: 2}
  none: {lock: Semaphore, permits: 0}
  items: {queue: 2}
  ticket: {lock: TicketLock}
  own: {count: 6}
)";

struct LibraryCase {
  std::string threads;
  Time length;  // to within half a millisecond
  std::int64_t n = 0;
  std::vector<std::string> settings{};
};

void expect_library_cases(const std::vector<LibraryCase>& cases) {
  for (const auto& [threads, length, n, settings] : cases) {
    SCOPED_TRACE(threads);
    const RunResult result = result_of(library_objects + ("threads: {" + threads + "}"), settings);
    EXPECT_FALSE(result.found_something());
    EXPECT_LT(std::abs(result.simulated - length), 500_us) << format_time(result.simulated);
    EXPECT_EQ(result.variables[0], n);
  }
}

TEST(LibrarySteps, LocksLetInAsManyAsTheyShould) {
  expect_library_cases({
      {"t: {count: 4, do: [{lock: gate, do: [{lock: gate, do: [sleep: 10ms]}]}]}", 40_ms},
      {"t: {count: 2, do: [{sync: ticket, do: [sleep: 10ms]}]}", 20_ms},
      {"t: {count: 4, do: [{read: table, do: [sleep: 10ms]}]}", 10_ms},
      {"t: {count: 4, do: [{write: table, do: [{read: table, do: [sleep: 10ms]}]}]}", 40_ms},
      {"t: {count: 4, do: [{lock: permits, do: [sleep: 10ms]}]}", 20_ms},
      {"t: {count: 2, do: [{try_lock: gate, do: [sleep: 10ms], else: [set: n++]}]}", 10_ms, 1},
      {"t: {count: 3, do: [{try_lock: gate, timeout: 15ms, do: [sleep: 10ms], else: [set: n++]}]}", 20_ms, 1},
  });
}

TEST(LibrarySteps, ThreadsWaitForEachOther) {
  expect_library_cases({
      {"a: {do: [acquire: none, sleep: 5ms]}, b: {do: [sleep: 10ms, release: none]}", 15_ms},
      {"a: {do: [{repeat: 5, do: [put: items]}, sleep: 50ms]}, b: {do: [{repeat: 5, do: [sleep: 10ms, take: items]}]}",
       80_ms},
      {"a: {count: 3, do: [{lock: gate, do: [await: ready, set: n++]}]}, "
       "b: {do: [sleep: 10ms, {lock: gate, do: [signal_all: ready]}]}",
       10_ms, 3},
      {"a: {count: 2, do: [{lock: gate, do: [{await: ready, timeout: 20ms}]}, sleep_until: 15ms]}, "
       "b: {do: [sleep: 10ms, {lock: gate, do: [signal: ready]}]}",
       20_ms},
      {"a: {do: [park, yield, {park: , timeout: 5ms}]}, b: {do: [sleep: 10ms, unpark: a]}", 15_ms},
  });
}

TEST(LibrarySteps, AnInterruptEndsEachWaitAndIsReadOnce) {
  for (const std::string wait : {"sleep: 1s", "park", "join: b", "take: items", "{sync: o, do: [wait: o]}",
                                 "{lock: gate, do: [await: ready]}"}) {
    expect_library_cases({{"a: {do: [" + wait +
                               ", set: n = interrupted * 10 + interrupted, sleep: 20ms]}, "
                               "b: {do: [sleep: 10ms, interrupt: a, sleep: 15ms]}",
                           30_ms, 10}});
  }
}

TEST(LibrarySteps, ThePlatformKeysTakeEffect) {
  const std::string sleepers = "t: {count: 6, virtual: true, do: [{sync: 'own[id]', do: [sleep: 50ms]}]}";
  expect_library_cases({
      {sleepers, 150_ms, 0, {"jvm.version=21", "machine.cores=2"}},
      {sleepers, 50_ms, 0, {"jvm.version=25", "machine.cores=2"}},
      {"t: {count: 4, do: [work: 60ms]}", 210_ms, 0, {"machine.cpu_limit=1"}},
      {"t: {do: [work: 25ms]}", 29_ms, 0, {"jvm.gc={every: 10ms, pause: 2ms}"}},
  });
}

}  // namespace
}  // namespace locksim
