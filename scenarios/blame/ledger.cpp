#include "scenarios/blame/ledger.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "scenarios/blame/thread_view.hpp"

namespace locksim {

BlameLedger::BlameLedger(const Scenario& scenario, Jvm& jvm, Blame& blame)
    : scenario_(&scenario), jvm_(&jvm), blame_(&blame), accounts_(jvm.threads.all().size()) {
  for (JavaThread* const thread : jvm.threads.all()) {
    update(*thread);
    for (const LockRecord& record : thread->records()) {
      if (thread->is_hold(record)) accounts_[thread->id()].holds.push_back({record.lock, record.line});
    }
  }
  EventStream& events = jvm.scheduler.events();
  events.listen<StateChanged>([this](const StateChanged& change) { update(*jvm_->threads.all()[change.thread]); },
                              this);
  events.listen<Acquired>([this](const Acquired& acquired) { begin_hold(acquired); }, this);
  events.listen<Released>([this](const Released& released) { end_hold(released); }, this);
}

void BlameLedger::close() {
  jvm_->scheduler.events().unlisten(this);
  for (ThreadId thread = 0; thread < accounts_.size(); ++thread) {
    meter_of(accounts_[thread].awaited);
    for (Hold& hold : accounts_[thread].holds) charge(thread, hold);
  }
}

void BlameLedger::begin_hold(const Acquired& acquired) {
  JavaThread& thread = *jvm_->threads.all()[acquired.thread];
  const std::span<LockRecord> records = thread.records();
  const LockRecord& record = *std::ranges::find_if(records.rbegin(), records.rend(), [&](const LockRecord& candidate) {
    return candidate.outermost && candidate.lock->id == acquired.object;
  });
  Hold& hold = accounts_[acquired.thread].holds.emplace_back(Hold{record.lock, record.line});
  if (Meter* const meter = meter_of(record.lock)) {
    ++meter->holders;
    hold.charged = meter->reading;
  }
  update(thread);
}

void BlameLedger::end_hold(const Released& released) {
  std::vector<Hold>& holds = accounts_[released.thread].holds;
  const auto hold = std::ranges::find_if(holds.rbegin(), holds.rend(),
                                         [&](const Hold& candidate) { return candidate.lock->id == released.object; });
  if (Meter* const meter = meter_of(hold->lock)) {
    charge(released.thread, *hold);
    --meter->holders;
    drop_if_idle(hold->lock, *meter);
  }
  holds.erase(std::prev(hold.base()));
}

void BlameLedger::update(JavaThread& thread) {
  Account& account = accounts_[thread.id()];
  for (Hold& hold : account.holds) charge(thread.id(), hold);
  const Lockable* const awaited = awaited_lock(*scenario_, thread);
  account.doing = doing_of(thread, awaited);
  if (awaited == account.awaited) return;

  if (Meter* const meter = meter_of(account.awaited)) {
    --meter->waiters;
    drop_if_idle(account.awaited, *meter);
  }
  account.awaited = awaited;
  if (awaited == nullptr) return;
  meters_.try_emplace(awaited, Meter{thread.now(), awaited->holder != nullptr ? 1 : awaited->sharers});
  ++meter_of(awaited)->waiters;
}

void BlameLedger::charge(ThreadId holder, Hold& hold) {
  const Meter* const meter = meter_of(hold.lock);
  if (meter == nullptr || meter->reading == hold.charged) return;
  blame_->waiting[culprit_of(*scenario_, holder, *hold.lock, hold.line, accounts_[holder].doing)] +=
      meter->reading - std::exchange(hold.charged, meter->reading);
}

BlameLedger::Meter* BlameLedger::meter_of(const Lockable* lock) {
  const auto found = meters_.find(lock);
  if (found == meters_.end()) return nullptr;
  Meter& meter = found->second;
  const Time now = jvm_->scheduler.engine().now();
  const Uint128 waiting = Uint128{meter.waiters} * (now - std::exchange(meter.since, now));
  if (waiting == 0) return &meter;
  if (meter.holders == 0) {
    blame_->waiting[{.lock = lock->id.name}] += waiting;
  } else {
    meter.reading += waiting / meter.holders;
  }
  return &meter;
}

void BlameLedger::drop_if_idle(const Lockable* lock, const Meter& meter) {
  if (meter.waiters == 0 && meter.holders == 0) meters_.erase(lock);
}

}  // namespace locksim
