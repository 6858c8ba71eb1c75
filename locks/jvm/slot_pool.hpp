#pragma once

#include <cstdint>
#include <deque>
#include <vector>

namespace locksim {

// Items that never move, numbered by their `slot`. A freed one is handed out again as it was left.
template <typename Item>
class SlotPool {
 public:
  Item& take() {
    if (free_.empty()) {
      const auto slot = static_cast<std::uint32_t>(items_.size());
      items_.emplace_back().slot = slot;
      return items_.back();
    }
    Item& item = *free_.back();
    free_.pop_back();
    return item;
  }

  void free(Item& item) { free_.push_back(&item); }

  // Free ones too.
  std::deque<Item>& items() { return items_; }

 private:
  std::deque<Item> items_;
  std::vector<Item*> free_;
};

}  // namespace locksim
