#pragma once

#include <functional>

#include "scheduler/scheduler.hpp"

namespace locksim {

// One of the JVM's own threads. It first wants a core at `start`.
class ServiceThread : public Task {
 public:
  ServiceThread(Scheduler& scheduler, Time start, std::function<void(Task&)> main)
      : Task(scheduler, no_thread), main_(std::move(main)) {
    scheduler.wake_at(*this, start);
  }

 private:
  void run() override { main_(*this); }

  std::function<void(Task&)> main_;
};

}  // namespace locksim
