#pragma once

#include <map>

#include "locks/concurrent/lock.hpp"

namespace locksim {

// Mellor-Crummey and Scott's queue lock. Each waiter watches a line of its own, so a hand-off touches only one.
class McsLock final : public Lock {
 public:
  void lock(JavaThread& self) override {
    Node& node = nodes_[self.id()];
    node.next.store(self, nullptr);
    node.must_wait.store(self, true);
    Node* const predecessor = tail_.exchange(self, &node);
    if (predecessor == nullptr) return;
    predecessor->next.store(self, &node);
    spin_until(self, node.must_wait, [](bool must_wait) { return !must_wait; });
  }

  void unlock(JavaThread& self) override {
    Node& node = nodes_[self.id()];
    if (node.next.load(self) == nullptr && tail_.cas(self, &node, nullptr)) return;
    // A successor has swapped itself in, but may not have told us yet.
    Node* const successor = spin_until(self, node.next, [](const Node* next) { return next != nullptr; });
    successor->must_wait.store(self, false);
  }

 private:
  struct Node {
    CacheLine line;
    Word<Node*> next{line};
    Word<bool> must_wait{line};
  };

  PaddedWord<Node*> tail_;
  std::map<ThreadId, Node> nodes_;
};

}  // namespace locksim
