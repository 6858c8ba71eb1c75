#pragma once

#include <cstddef>

#include "locks/jvm/slot_pool.hpp"
#include "locks/monitor/object_monitor.hpp"

namespace locksim {

class MonitorPool {
 public:
  ObjectMonitor& take() {
    most_in_use_ = std::max(most_in_use_, ++in_use_);
    return pool_.take();
  }

  void free(ObjectMonitor& monitor) {
    monitor.detach();
    --in_use_;
    pool_.free(monitor);
  }

  std::size_t in_use() const { return in_use_; }
  std::size_t most_in_use() const { return most_in_use_; }

  // `visit` may let other threads run, and those that they add are not visited.
  template <typename Visit>
  void for_each_in_use(Visit visit) {
    const std::size_t slots = pool_.items().size();
    for (std::size_t slot = 0; slot < slots; ++slot) {
      if (ObjectMonitor& monitor = pool_.items()[slot]; monitor.object() != nullptr) visit(monitor);
    }
  }

 private:
  SlotPool<ObjectMonitor> pool_;
  std::size_t in_use_ = 0;
  std::size_t most_in_use_ = 0;
};

}  // namespace locksim
