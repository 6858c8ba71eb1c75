#pragma once

#include <cstdint>
#include <vector>

#include "locks/monitor/object_monitor.hpp"

namespace locksim {

// The background thread that deflates idle monitors from JDK 17 on.
class AsyncDeflation {
 public:
  explicit AsyncDeflation(Jvm& jvm) : jvm_(&jvm) {}

  // How often it looks; `never` if this JVM has no such thread.
  Time check_interval() const;
  [[noreturn]] void run(Task& self);

 private:
  bool is_needed();
  bool are_monitors_above_threshold();
  void make_pass(Task& self);

  Jvm* jvm_;
  Time last_pass_ = 0;
  std::int64_t fruitless_passes_ = 0;
  std::int64_t ceiling_growth_ = 0;
  std::vector<ObjectMonitor*> deflated_;
};

}  // namespace locksim
