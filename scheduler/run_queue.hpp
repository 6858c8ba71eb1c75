#pragma once

#include <cstdint>
#include <functional>
#include <queue>
#include <vector>

#include "support/units.hpp"

namespace locksim {

class Task;

// The tasks that wait for one core: the least virtual runtime first, and then in order of arrival.
class RunQueue {
 public:
  bool empty() const { return entries_.empty(); }
  std::size_t size() const { return entries_.size(); }
  Time least_vruntime() const { return entries_.top().vruntime; }

  void push(Task& task, Time vruntime) { entries_.push({vruntime, arrivals_++, &task}); }

  Task& pop() {
    Task& first = *entries_.top().task;
    entries_.pop();
    return first;
  }

 private:
  struct Entry {
    Time vruntime;
    std::uint64_t arrival;
    Task* task;

    bool operator>(const Entry& other) const {
      return vruntime != other.vruntime ? vruntime > other.vruntime : arrival > other.arrival;
    }
  };

  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries_;
  std::uint64_t arrivals_ = 0;
};

}  // namespace locksim
