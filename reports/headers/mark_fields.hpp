#pragma once

#include <string>

#include "locks/mark_word.hpp"

namespace locksim {

// A word taken apart: a row for each field, what its state means, and a warning if this JVM would not write it.
std::string explain_mark_fields(MarkWord mark, const MarkLayout& layout);

}  // namespace locksim
