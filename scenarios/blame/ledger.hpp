#pragma once

#include <unordered_map>
#include <vector>

#include "locks/jvm/jvm.hpp"
#include "scenarios/blame/blame.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// Exact blame, from the events between its making and `close`.
//
// A contended lock has a meter of the waiting that falls to each of its holders. A holder is charged what the meter has
// gained whenever it starts to do something else, so an event takes no longer for more waiters or more holders.
class BlameLedger {
 public:
  BlameLedger(const Scenario& scenario, Jvm& jvm, Blame& blame);
  BlameLedger(const BlameLedger&) = delete;
  BlameLedger& operator=(const BlameLedger&) = delete;

  void close();

 private:
  struct Meter {
    Time since;
    std::uint32_t holders;
    std::uint32_t waiters = 0;
    Uint128 reading = 0;
  };
  struct Hold {
    const Lockable* lock;
    Line line;
    Uint128 charged = 0;  // the reading at the last charge; a hold that is older than its meter starts from 0
  };
  struct Account {
    std::vector<Hold> holds;
    const Lockable* awaited = nullptr;
    Doing doing;
  };

  void begin_hold(const Acquired& acquired);
  void end_hold(const Released& released);
  void update(JavaThread& thread);
  void charge(ThreadId holder, Hold& hold);
  // Brought up to now; null if the lock has none.
  Meter* meter_of(const Lockable* lock);
  void drop_if_idle(const Lockable* lock, const Meter& meter);

  const Scenario* scenario_;
  Jvm* jvm_;
  Blame* blame_;
  std::vector<Account> accounts_;                      // by ThreadId
  std::unordered_map<const Lockable*, Meter> meters_;  // from the first waiter, until there is no waiter and no holder
};

}  // namespace locksim
