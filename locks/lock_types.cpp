#include "locks/lock_types.hpp"

#include <algorithm>
#include <stdexcept>

#include "locks/classic/handwritten_lock.hpp"
#include "locks/classic/mcs_lock.hpp"
#include "locks/classic/test_and_set_lock.hpp"
#include "locks/classic/ticket_lock.hpp"
#include "locks/concurrent/reentrant_lock.hpp"

namespace locksim {
namespace {

std::vector<LockType>& all_lock_types() {
  constexpr auto boolean = LockOption::Kind::boolean;
  static std::vector<LockType> types{
      {"ReentrantLock",
       {{"fair", boolean, 0}},
       [](const LockSettings& settings) { return std::make_unique<ReentrantLock>(settings.at("fair") != 0); }},
      RegisterLock<TestAndSetLock>::describe("TestAndSetLock"),
      RegisterLock<TicketLock>::describe("TicketLock"),
      RegisterLock<McsLock>::describe("McsLock"),
      RegisterLock<HandwrittenLock>::describe("HandwrittenLock", {{"barging", boolean, 1}, {"repaired", boolean, 0}}),
  };
  return types;
}

}  // namespace

std::span<const LockType> lock_types() { return all_lock_types(); }

void add_lock_type(LockType type) {
  std::vector<LockType>& types = all_lock_types();
  if (std::ranges::find(types, type.name, &LockType::name) != types.end()) {
    throw std::invalid_argument("there is already a lock called " + type.name);
  }
  types.push_back(std::move(type));
}

}  // namespace locksim
