#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "locks/events.hpp"
#include "reports/html/lanes.hpp"
#include "reports/html/spin_history.hpp"
#include "reports/report.hpp"

namespace locksim {

// Follows the first locks to be used: who holds each, the state of its header if it has one, and its spin budget.
class LockLanes {
 public:
  LockLanes(const ObservedRun& run, Lanes& lanes);

  // Sentences on what has no lane.
  std::vector<std::string> omissions() const;
  // Of the monitors that spun most. page/data.d.ts describes each, as SpinBudget.
  nlohmann::json spin_budgets() const;

 private:
  struct Followed {
    ObjectId object;
    Lanes::Id holder_lane;
    Lanes::Id header_lane;
    std::uint32_t holders = 0;  // more than one of a read lock, or of a name that stands for several objects
    bool header_seen = false;
    bool budget_adapts = false;
    SpinHistory spins{};
  };

  // Null for a lock that there is no room for.
  Followed* follow(ObjectId object);
  void record(Followed& lock, const Acquired& acquired);
  void record(Followed& lock, const Released& released);
  void record(Followed& lock, const HeaderChanged& change);
  static void record(Followed& lock, const SpinEnded& spin);
  template <typename Kind>
  void listen_to(EventStream& events);

  const Scenario& scenario_;
  MarkLayout layout_;
  Lanes& lanes_;
  std::vector<Followed> followed_;
  std::unordered_map<std::uint64_t, std::size_t> positions_;  // by ObjectId::bits
  std::vector<bool> name_seen_;
  std::size_t names_unseen_;
  bool left_some_out_ = false;
};

}  // namespace locksim
