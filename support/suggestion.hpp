#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace locksim {

// The candidate that `typed` is most likely a slip for, if any is close. Letter case does not count.
std::optional<std::string_view> nearest_word(std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace locksim
