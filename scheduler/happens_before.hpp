#pragma once

#include <cstdint>
#include <unordered_map>
#include <utility>
#include <vector>

#include "sim/due_queue.hpp"
#include "sim/mix.hpp"

namespace locksim {

// A hash of a run's partial order so far, as in CHESS (Musuvathi and Qadeer, "Partial-order reduction for
// context-bounded state exploration"). Two accesses are ordered if they are to one resource and one of them writes.
// A task's hash covers all that happened before its last access. No address goes in, so runs can be compared.
class HappensBefore {
 public:
  explicit HappensBefore(FiberId fibers) : of_fiber_(fibers) {
    for (FiberId fiber = 0; fiber < fibers; ++fiber) of_fiber_[fiber] = mix(fiber, fiber);
  }

  void access(FiberId fiber, const void* resource, bool writes) { access(fiber, resources_[resource], writes); }

  // Every step reads "everything", so one that writes it is ordered with all others. `cause` is what let it start.
  void begin_step(FiberId fiber, std::uint64_t cause) {
    advance(fiber, cause);
    access(fiber, everything_, false);
  }
  void write_everything(FiberId fiber) { access(fiber, everything_, true); }

  std::uint64_t hash() const { return hash_; }

 private:
  struct Resource {
    std::uint64_t last_write = 0;
    std::uint64_t reads_since = 0;  // a sum, as their order does not matter
  };

  void access(FiberId fiber, Resource& resource, bool writes) {
    advance(fiber, writes ? mix(resource.last_write, resource.reads_since) : resource.last_write);
    if (writes) {
      resource = {of_fiber_[fiber], 0};
    } else {
      resource.reads_since += of_fiber_[fiber];
    }
  }

  void advance(FiberId fiber, std::uint64_t by) {
    const std::uint64_t next = mix(of_fiber_[fiber], by);
    hash_ += next - std::exchange(of_fiber_[fiber], next);
  }

  std::uint64_t hash_ = 0;
  std::vector<std::uint64_t> of_fiber_;
  Resource everything_;
  std::unordered_map<const void*, Resource> resources_;  // only ever looked up
};

}  // namespace locksim
