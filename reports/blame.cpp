#include "reports/blame.hpp"

#include <algorithm>
#include <tuple>

namespace locksim {

std::vector<LockBlame> blame_by_lock(const Blame& blame) {
  std::vector<LockBlame> locks;
  for (const auto& [culprit, waiting] : blame.waiting) {
    if (locks.empty() || locks.back().name != culprit.lock) locks.push_back({culprit.lock});
    const double ns = static_cast<double>(waiting) / 1_ns;
    LockBlame& lock = locks.back();
    lock.ns += ns;
    lock.ns_by_activity.at(static_cast<std::size_t>(culprit.doing.activity)) += ns;
    lock.shares.push_back({culprit, ns});
  }
  for (LockBlame& lock : locks) {
    std::ranges::sort(lock.shares, [](const BlameShare& a, const BlameShare& b) {
      return std::tie(b.ns, a.culprit) < std::tie(a.ns, b.culprit);
    });
  }
  std::ranges::sort(
      locks, [](const LockBlame& a, const LockBlame& b) { return std::tie(b.ns, a.name) < std::tie(a.ns, b.name); });
  return locks;
}

std::string describe(const Scenario& scenario, Doing doing) {
  switch (doing.activity) {
    case Activity::preempted: return "preempted or waking";
    case Activity::safepoint: return "at a safepoint";
    case Activity::other_lock: return "waiting for " + scenario.objects[doing.other_lock].name;
    case Activity::waiting: return "waiting to be woken";
    default: return std::string(name_of(doing.activity));
  }
}

}  // namespace locksim
