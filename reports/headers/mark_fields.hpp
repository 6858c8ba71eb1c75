#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "locks/mark_word.hpp"

namespace locksim {

struct MarkField {
  BitField bits;
  std::string_view name;
  std::string value{};
};

// Covers every bit, from the highest.
std::vector<MarkField> all_fields(const DecodedMark& decoded, const MarkLayout& layout);

// A word taken apart: a row for each field, what its state means, and a warning if this JVM would not write it.
std::string explain_mark_fields(MarkWord mark, const MarkLayout& layout);

}  // namespace locksim
