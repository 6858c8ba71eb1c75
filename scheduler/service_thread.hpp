#pragma once

#include <functional>

#include "scheduler/task.hpp"

namespace locksim {

// One of the JVM's own threads. It starts when it is first woken.
class ServiceThread final : public Task {
 public:
  ServiceThread(Scheduler& scheduler, std::function<void(Task&)> main)
      : Task(scheduler, no_thread), main_(std::move(main)) {}

 private:
  Time proceed() override {
    begin_life();
    main_(*this);
    end_life();
    return never;
  }

  std::function<void(Task&)> main_;
};

}  // namespace locksim
