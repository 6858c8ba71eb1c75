// After HotSpot's ObjectMonitor::TrySpin.
#include <algorithm>

#include "locks/jvm/jvm.hpp"
#include "locks/monitor/object_monitor.hpp"
#include "locks/spin_round.hpp"

namespace locksim {
namespace {

// The thread whose state a spinner follows. There is none while the owner is a lock record's address: HotSpot then
// skips the test (8) or reads whatever is on the stack there, which we take as "runnable".
JavaThread* followed_owner(const Jvm& jvm, Address owner) {
  return jvm.profile.spin.checks_owner_state ? jvm.threads.at(owner) : nullptr;
}

// The JVM's view: an owner that the kernel has preempted counts as runnable.
bool is_not_runnable(const JavaThread& self, Address owner) {
  const Jvm& jvm = self.jvm();
  const JavaThread* const thread = followed_owner(jvm, owner);
  if (thread != nullptr) return thread->looks_safe_to(self);
  return jvm.profile.spin.checks_owner_state && owner == ObjectMonitor::anonymous_owner;
}

}  // namespace

[[gnu::flatten]] bool ObjectMonitor::try_spin(JavaThread& self) {
  const SpinRules& rules = self.jvm().profile.spin;
  if (!self.jvm().is_multiprocessor()) return false;
  if (rules.policy != SpinPolicy::adaptive && rules.policy != SpinPolicy::fixed) return false;
  begin_spin_round(self, *object_);
  if (rules.policy == SpinPolicy::fixed) return end_spin_round(self, *object_, spin_fixed(self, rules.tries));
  const SpinOutcome outcome = spin_adaptively(self);
  return end_spin_round(self, *object_, outcome, spin_budget_.peek());
}

// HotSpot spins more than once before it parks. A fixed number of tries means that many in all.
bool ObjectMonitor::try_extra_spin(JavaThread& self) {
  return self.jvm().profile.spin.policy == SpinPolicy::adaptive && try_spin(self);
}

[[gnu::always_inline]] inline SpinOutcome ObjectMonitor::spin_fixed(JavaThread& self, std::int32_t tries) {
  const SpinLoop loop{pausing(self.costs())};
  while ((tries = spin(self, line_, tries, loop, [&] { return owner_.peek() == no_owner; })) > 0) {
    if (owner_.cas(self, no_owner, self.address())) return SpinOutcome::won;
    if (self.jvm().profile.spin.pre_spin_ends_on_lost_race) return SpinOutcome::lost_race;
    self.work(loop.pace.each_try);
    --tries;
  }
  return SpinOutcome::exhausted;
}

[[gnu::always_inline]] inline SpinOutcome ObjectMonitor::spin_adaptively(JavaThread& self) {
  const SpinRules& rules = self.jvm().profile.spin;
  // A few tries whatever the budget: this is how spinning recovers from a budget of 0.
  if (spin_fixed(self, rules.pre_spin_tries) == SpinOutcome::won) {
    reward_spinning(self, rules.pre_spin_bonus);
    return SpinOutcome::won;
  }

  const std::int32_t budget = spin_budget_.load(self);
  if (budget <= 0) return SpinOutcome::exhausted;
  const Address owner = owner_.load(self);
  if (is_not_runnable(self, owner)) return SpinOutcome::owner_not_runnable;

  const SpinOutcome outcome = spin_on_budget(self, budget, owner);
  if (outcome == SpinOutcome::won) reward_spinning(self, rules.bonus);
  if (outcome == SpinOutcome::exhausted) spin_budget_.store(self, std::max(spin_budget_.load(self) - rules.penalty, 0));

  if (successor_.load(self) != &self) return outcome;
  successor_.store(self, nullptr);
  // An owner that saw us as its successor has woken nobody, so we may not give up without another look.
  if (outcome == SpinOutcome::won || try_lock(self) != Try::won) return outcome;
  self.report(Race::spinner_gave_up_as_owner_left, *object_);
  return SpinOutcome::won;
}

[[gnu::always_inline]] inline SpinOutcome ObjectMonitor::spin_on_budget(JavaThread& self, std::int32_t budget,
                                                                        Address owner) {
  const Costs& costs = self.costs();
  JavaThread* const followed = followed_owner(self.jvm(), owner);
  const SpinLoop loop{{costs.spin_iteration, costs.pause}, true, followed};
  const auto owner_stopped = [&] { return followed != nullptr && followed->looks_safe_to(self); };
  const auto worth_a_look = [&] {
    return owner_.peek() != owner || owner == no_owner || successor_.peek() == nullptr || owner_stopped();
  };

  for (std::int32_t tries = budget; (tries = spin(self, line_, tries, loop, worth_a_look)) > 0;) {
    if (loop.ends_at_poll(self, tries)) return SpinOutcome::safepoint_pending;
    const Address now_owner = owner_.load(self);
    if (now_owner == no_owner)
      return owner_.cas(self, no_owner, self.address()) ? SpinOutcome::won : SpinOutcome::lost_race;
    if (now_owner != owner) return SpinOutcome::owner_changed;
    if (owner_stopped()) return SpinOutcome::owner_not_runnable;
    // While we are the successor, an exiting owner wakes nobody.
    if (successor_.load(self) == nullptr) successor_.store(self, &self);
  }
  return SpinOutcome::exhausted;
}

void ObjectMonitor::reward_spinning(JavaThread& self, std::int32_t bonus) {
  const SpinRules& rules = self.jvm().profile.spin;
  const std::int32_t budget = spin_budget_.load(self);
  if (budget < rules.limit) spin_budget_.store(self, std::max(budget, rules.poverty) + bonus);
}

}  // namespace locksim
