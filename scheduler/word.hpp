#pragma once

#include <utility>

#include "scheduler/cache_line.hpp"

namespace locksim {

// A word of shared memory, sequentially consistent. Other threads may run before any of its operations.
template <typename T>
class Word {
 public:
  explicit Word(CacheLine& line, T value = {}) : value_(value), line_(&line) {}
  Word(const Word&) = delete;
  Word& operator=(const Word&) = delete;
  ~Word() = default;

  [[gnu::always_inline]] T load(Task& self, Site site = Site::current()) {
    line_->read(self, site);
    return value_;
  }

  [[gnu::always_inline]] void store(Task& self, T value, Site site = Site::current()) {
    line_->write(self, site);
    value_ = value;
  }

  // Returns what the word held, which is `expected` on success.
  [[gnu::always_inline]] T compare_exchange(Task& self, T expected, T desired, Site site = Site::current()) {
    line_->update_atomically(self, site);
    return value_ == expected ? std::exchange(value_, desired) : value_;
  }

  [[gnu::always_inline]] bool cas(Task& self, T expected, T desired, Site site = Site::current()) {
    return compare_exchange(self, expected, desired, site) == expected;
  }

  [[gnu::always_inline]] T exchange(Task& self, T value, Site site = Site::current()) {
    line_->update_atomically(self, site);
    return std::exchange(value_, value);
  }

  // Returns the new value.
  [[gnu::always_inline]] T add(Task& self, T amount, Site site = Site::current()) {
    line_->update_atomically(self, site);
    return value_ += amount;
  }

  // Without cost or scheduling point: for observers, for a spin's condition, and while the others are stopped.
  T peek() const { return value_; }
  void poke(T value, CoreId core = no_core) {
    line_->claim(core);
    value_ = value;
  }

  CacheLine& line() const { return *line_; }

 private:
  T value_;
  CacheLine* line_;
};

// A word with a cache line to itself.
template <typename T>
class PaddedWord : private CacheLine, public Word<T> {
 public:
  explicit PaddedWord(T value = {}) : Word<T>(static_cast<CacheLine&>(*this), value) {}
};

}  // namespace locksim
