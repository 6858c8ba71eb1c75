#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "locks/ideal_lock.hpp"
#include "locks/jvm/jvm.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// The objects that the scenario's names stand for just now.
class Names {
 public:
  // Allocates what exists at time 0.
  Names(const Scenario& scenario, Jvm& jvm, std::span<LockStatistics> statistics);

  // Empty before the name's first `new`. `copy` is the thread's number in its group, which picks a local name's.
  std::span<Lockable* const> objects(std::uint32_t name, std::uint32_t copy) const {
    const Binding& binding = bindings_[name];
    if (!binding.is_local) [[likely]]
      return binding.shared;
    return copy < binding.by_copy.size() ? binding.by_copy[copy] : binding.shared;
  }

  // The name's old objects live on only while a step uses them.
  void allocate(const step::New& step, std::uint32_t copy, CoreId core);

 private:
  using Objects = std::vector<Lockable*>;

  struct Binding {
    bool is_local;
    Objects shared{};
    std::vector<Objects> by_copy{};
  };

  void make_locks(const Scenario& scenario, std::uint32_t name);
  Lockable& make_lock(const ObjectName& declared, std::uint32_t index);
  template <typename Made, typename... Arguments>
  Lockable& keep(Arguments&&... arguments);
  void bind(Objects& objects, Lockable& lock, std::uint32_t name);

  Jvm* jvm_;
  std::span<LockStatistics> statistics_;
  std::vector<Binding> bindings_;  // by name
  std::deque<IdealLock> ideal_locks_;
  std::vector<std::shared_ptr<Lockable>> other_locks_;  // each of which knows its own type
};

}  // namespace locksim
