#pragma once

#include <deque>

#include "locks/jvm/jdk_profile.hpp"
#include "locks/jvm/object.hpp"
#include "locks/jvm/slot_pool.hpp"
#include "locks/monitor/monitor_pool.hpp"

namespace locksim {

// Classes and objects. An object is reclaimed with its last reference, without a safepoint, so that a loop that
// allocates runs in flat memory.
class Heap {
 public:
  Heap(const JdkProfile& profile, MonitorPool& monitors);

  Klass& load_class(bool is_array);
  std::deque<Klass>& classes() { return classes_; }
  // The end of the start-up delay. Objects that exist stay as they are.
  void enable_biasing();

  // Comes with one reference, and in the cache of `core`.
  Object& allocate(Klass& klass, CoreId core);
  static void retain(Object& object) { ++object.references; }
  void release(Object& object) {
    if (--object.references == 0) [[unlikely]] {
      reclaim(object);
    }
  }

  template <typename Visit>
  void for_each_object(Visit visit) {
    for (Object& object : objects_.items()) {
      if (object.references != 0) visit(object);
    }
  }

 private:
  void reclaim(Object& object);

  BitField class_id_field_;
  bool biasing_;
  MonitorPool* monitors_;
  std::deque<Klass> classes_;
  SlotPool<Object> objects_;
};

}  // namespace locksim
