#pragma once

#include <string>
#include <string_view>

#include "locks/mark_word.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// "0x" and a hex digit for each four bits.
std::string format_mark(MarkWord mark, int word_bits = 64);

// The word in hex, and what it says: "0x00007f3a00009805 biased to t1, epoch 0, age 0". `thread` names the one that it
// points to, where that is known.
std::string describe_mark(MarkWord mark, const MarkLayout& layout, std::string_view thread = {});
std::string describe_mark(MarkWord mark, const Scenario& scenario, ThreadId thread);

}  // namespace locksim
