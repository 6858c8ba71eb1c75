#pragma once

#include <algorithm>
#include <array>
#include <span>

namespace locksim {

struct Object;

// The objects that a thread has fast-locked, once for each entry. Only that thread touches it.
class LockStack {
 public:
  bool is_full() const { return size_ == slots_.size(); }
  std::span<Object* const> objects() const { return {slots_.data(), size_}; }
  bool contains(const Object& object) const { return std::ranges::find(objects(), &object) != objects().end(); }
  bool has_on_top(const Object& object) const { return size_ >= 1 && slots_[size_ - 1] == &object; }
  bool has_twice_on_top(const Object& object) const {
    return size_ >= 2 && has_on_top(object) && slots_[size_ - 2] == &object;
  }

  void push(Object& object) { slots_[size_++] = &object; }
  void pop() { --size_; }

  // Returns how many entries it had.
  std::size_t remove(const Object& object) {
    const std::size_t removed = std::ranges::remove(std::span(slots_.data(), size_), &object).size();
    size_ -= removed;
    return removed;
  }

 private:
  std::size_t size_ = 0;
  std::array<Object*, 8> slots_{};
};

}  // namespace locksim
