#pragma once

#include <cstdint>
#include <deque>

#include "locks/jvm/addresses.hpp"
#include "locks/jvm/heap.hpp"
#include "locks/jvm/jdk_profile.hpp"
#include "locks/jvm/threads.hpp"
#include "locks/monitor/async_deflation.hpp"
#include "locks/synchronized/identity_hash.hpp"
#include "scheduler/safepoints.hpp"
#include "scheduler/scheduler.hpp"

namespace locksim {

// What an enter or an exit takes beside its accesses to shared words.
struct PathCosts {
  Time biased;
  Time thin;
  Time monitor;
};

// One JVM on one machine: the state that the locking protocols share.
struct Jvm {
  Jvm(const JdkProfile& jdk, const Machine& machine, std::uint32_t java_threads, std::uint64_t seed,
      EventStream& events, EngineMode mode, SchedulePolicy* policy);

  // Once all Java threads have been constructed.
  void start_services();

  bool is_multiprocessor() const { return scheduler.machine().cores > 1 || profile.spin.assume_multiprocessor; }

  Scheduler scheduler;
  const PathCosts paths;
  const JdkProfile profile;
  const MarkLayout layout;
  const AddressSpace addresses;
  Threads threads;
  MonitorPool monitors;
  Heap heap;
  Safepoints safepoints;
  HashSource hashes;
  AsyncDeflation async_deflation;
  std::deque<ServiceThread> services;
};

}  // namespace locksim
