#pragma once

#include <span>
#include <vector>

#include "locks/jvm/java_thread.hpp"

namespace locksim {

// All Java threads, by number and by the addresses that headers hold.
class Threads {
 public:
  Threads(const AddressSpace& addresses, bool reuses_addresses)
      : addresses_(&addresses), reuses_addresses_(reuses_addresses) {}

  ThreadId next_id() const { return static_cast<ThreadId>(all_.size()); }
  void add(JavaThread& thread) { all_.push_back(&thread); }
  std::span<JavaThread* const> all() const { return all_; }
  std::size_t alive() const { return alive_; }

  Address take_address(JavaThread& thread) {
    ++alive_;
    if (free_addresses_.empty()) {
      by_address_.push_back(&thread);
      return addresses_->threads.address_of(by_address_.size() - 1);
    }
    const Address address = free_addresses_.back();
    free_addresses_.pop_back();
    by_address_[addresses_->threads.slot_of(address)] = &thread;
    return address;
  }

  void give_up_address(Address address) {
    --alive_;
    if (reuses_addresses_) free_addresses_.push_back(address);
  }

  // The last thread to have had the address; null if it is no thread's.
  JavaThread* at(Address address) const {
    const std::uint64_t slot = addresses_->threads.slot_of(address);
    return slot < by_address_.size() ? by_address_[slot] : nullptr;
  }

  JavaThread& with_record_at(Address address) const { return *all_[addresses_->stacks.slot_of(address)]; }

 private:
  const AddressSpace* addresses_;
  bool reuses_addresses_;
  std::size_t alive_ = 0;
  std::vector<JavaThread*> all_;
  std::vector<JavaThread*> by_address_;
  std::vector<Address> free_addresses_;
};

}  // namespace locksim
