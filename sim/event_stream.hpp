#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "sim/mix.hpp"
#include "support/input_error.hpp"
#include "support/units.hpp"

namespace locksim {

// A scenario's threads are numbered from 0, in the file's order.
using ThreadId = std::uint32_t;
inline constexpr ThreadId no_thread = ~ThreadId{0};

// What every event says. A kind of event derives from this, and adds a `channel` number of its own and a
// `fingerprint()` of its other fields.
struct Event {
  Time time;
  ThreadId thread;
  Line line;  // of the scenario step that the thread is in
};

// How far a run had come just after one of its events.
struct Checkpoint {
  std::uint64_t events;
  std::uint64_t digest;
  Event last;
};

// All that happens in a run, in the order of time. Listeners run on fibers: they may throw, which ends the run, but
// should keep to a few KiB of stack and avoid floating point.
class EventStream {
 public:
  // Returns the event count at which it wants to be called next.
  using Sampler = std::function<std::uint64_t(const Checkpoint&)>;

  template <typename Kind, typename Listener>
  void listen(Listener listener, const void* owner = nullptr) {
    const auto hear = [listener](const Event& event) mutable { listener(static_cast<const Kind&>(event)); };
    is_heard_.at(Kind::channel) = true;
    listeners_.at(Kind::channel).push_back({owner, hear});
  }
  // Not from within a listener.
  void unlisten(const void* owner);

  // Calls `sampler` at the first event, and then when it asks. The events in between cost it nothing.
  void sample(Sampler sampler);

  // For details that take time to work out, and that the fingerprint leaves out.
  template <typename Kind>
  bool is_heard() const {
    return is_heard_[Kind::channel];
  }

  template <typename Kind>
  void emit(const Kind& event) {
    // A sum, so the digest is free of the host's order. Lines stay out: a comment in the file does not change a run.
    digest_ += mix(event.time + (std::uint64_t{event.thread} << 44), event.fingerprint() + scramble(Kind::channel));
    if (++count_ == next_sample_ || is_heard<Kind>()) [[unlikely]] {
      const Kind copy = event;  // lets the compiler keep `event` in registers on the quiet path
      deliver(Kind::channel, copy);
    }
  }

  std::uint64_t count() const { return count_; }
  std::uint64_t digest() const { return digest_; }

 private:
  static constexpr std::size_t channels = 16;

  struct OwnedListener {
    const void* owner;
    std::function<void(const Event&)> hear;
  };
  struct DueSampler {
    std::uint64_t due;
    Sampler sampler;
  };

  void deliver(std::size_t channel, const Event& event);

  std::uint64_t digest_ = 0;
  std::uint64_t count_ = 0;
  std::uint64_t next_sample_ = 0;
  std::array<bool, channels> is_heard_{};
  std::array<std::vector<OwnedListener>, channels> listeners_;
  std::vector<DueSampler> samplers_;
};

}  // namespace locksim
