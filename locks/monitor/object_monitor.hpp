#pragma once

#include <cstdint>

#include "locks/jvm/java_thread.hpp"
#include "locks/jvm/object.hpp"
#include "locks/monitor/entry_queue.hpp"

namespace locksim {

// An inflated lock. Whoever finds it free takes it, whoever is queued, and an exit hands nothing over: it only wakes
// one successor to compete. Its functions are in monitor_enter, monitor_spin, monitor_exit and monitor_wait.
class ObjectMonitor {
 public:
  // The owner field holds a thread's address, that of a lock record (since inflation), or one of these.
  static constexpr Address no_owner = 0;
  static constexpr Address anonymous_owner = 1;  // whoever has the object on its lock stack
  static constexpr Address deflater_marker = 2;

  enum class Entry : std::uint8_t { at_once, contended, deflated };

  void attach(Object& object, MarkWord header, Address owner, CoreId core, std::int32_t spin_budget);
  void detach() { object_ = nullptr; }
  Object* object() const { return object_; }
  // The object's own word, unless the monitor table leaves that in place.
  MarkWord& header() { return header_; }
  CacheLine& line() { return line_; }

  // `deflated`: the monitor has gone, and the caller starts again from the header.
  [[gnu::always_inline]] Entry enter(JavaThread& self) {
    const Address owner = owner_.compare_exchange(self, no_owner, self.address());
    return owner == no_owner ? Entry::at_once : enter_owned(self, owner);
  }

  [[gnu::always_inline]] void exit(JavaThread& self) {
    if (recursions_ != 0) [[unlikely]] {
      --recursions_;
    } else if (release_needs_successor(self)) {
      wake_successor(self);
    }
  }

  // For the thread that `anonymous_owner` stands for, which has entered `entries` times.
  void claim(JavaThread& self, std::size_t entries);

  // For the owner.
  void wait(JavaThread& self, Time timeout);
  void notify(JavaThread& self, bool all);

  bool is_idle() const { return owner_.peek() == no_owner && contentions_.peek() == 0; }
  // In the background, beside running threads. On success nobody can enter any more.
  bool try_deflate(Task& self);
  bool is_deflated(Task& self) { return contentions_.load(self) < 0; }

  std::uint32_t slot = 0;

 private:
  enum class Try : std::uint8_t { won, owned, lost_race };

  Entry enter_owned(JavaThread& self, Address owner);
  void enter_contended(JavaThread& self);
  void await_turn(JavaThread& self);
  bool try_after_waking(JavaThread& self);
  void leave_queue(JavaThread& self);
  Try try_lock(JavaThread& self);
  Try cancel_deflation(JavaThread& self);

  bool try_spin(JavaThread& self);
  bool try_extra_spin(JavaThread& self);
  SpinOutcome spin_fixed(JavaThread& self, std::int32_t tries);
  SpinOutcome spin_adaptively(JavaThread& self);
  SpinOutcome spin_on_budget(JavaThread& self, std::int32_t budget, Address owner);
  void reward_spinning(JavaThread& self, std::int32_t bonus);

  // A thread that is spinning or waking up will find the lock free by itself.
  [[gnu::always_inline]] bool release_needs_successor(JavaThread& self) {
    owner_.store(self, no_owner);
    return !queue_.is_empty(self) && successor_.load(self) == nullptr;
  }
  void wake_successor(JavaThread& self);

  CacheLine line_;
  std::size_t recursions_ = 0;  // the owner's own business
  Word<Address> owner_{line_};
  EntryQueue queue_{line_};
  Word<JavaThread*> successor_{line_};
  Word<std::int32_t> spin_budget_{line_};
  Object* object_ = nullptr;
  Word<JavaThread*> responsible_{line_};
  Word<std::int32_t> contentions_{line_};  // contenders and waiters, which bar deflation; negative once deflated
  MarkWord header_;
  WaiterQueue wait_set_;
};

}  // namespace locksim
