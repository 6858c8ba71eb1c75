#include "locks/monitor/entry_queue.hpp"

namespace locksim {
namespace {

ObjectWaiter* reversed(ObjectWaiter* list) {
  ObjectWaiter* last = nullptr;
  for (ObjectWaiter* waiter = list; waiter != nullptr; waiter = waiter->previous) {
    std::swap(waiter->next, waiter->previous);
    last = waiter;
  }
  return last;
}

}  // namespace

bool EntryQueue::try_push(Task& self, ObjectWaiter& waiter) {
  ObjectWaiter* const head = cxq_.load(self);
  waiter.next = head;
  waiter.previous = nullptr;
  if (!cxq_.cas(self, head, &waiter)) return false;
  if (head != nullptr) head->previous = &waiter;
  return true;
}

void EntryQueue::add_notified(ObjectWaiter& waiter, bool fills_entry_list, CoreId core) {
  Word<ObjectWaiter*>& list = fills_entry_list && entry_list_.peek() == nullptr ? entry_list_ : cxq_;
  waiter.next = list.peek();
  waiter.previous = nullptr;
  if (waiter.next != nullptr) waiter.next->previous = &waiter;
  list.poke(&waiter, core);
}

// Arrivals wait in cxq until EntryList has been served, and then become the next batch.
ObjectWaiter* EntryQueue::next_to_wake(Task& self, bool oldest_first) {
  if (ObjectWaiter* const head = entry_list_.load(self)) return head;
  ObjectWaiter* const newest = cxq_.exchange(self, nullptr);
  ObjectWaiter* const head = oldest_first ? reversed(newest) : newest;
  entry_list_.store(self, head);
  return head;
}

void EntryQueue::unlink(Task& self, ObjectWaiter& waiter) {
  if (entry_list_.load(self) == &waiter) {
    entry_list_.store(self, waiter.next);
  } else if (waiter.previous != nullptr || !cxq_.cas(self, &waiter, waiter.next)) {
    // Not a list's head, or no longer: an arrival has pushed itself in front.
    waiter.previous->next = waiter.next;
  }
  if (waiter.next != nullptr) waiter.next->previous = waiter.previous;
}

}  // namespace locksim
