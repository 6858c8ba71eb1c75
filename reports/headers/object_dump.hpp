#pragma once

#include <cstdint>
#include <string>

#include "locks/mark_word.hpp"
#include "scenarios/scenario.hpp"

namespace locksim {

// An object as JOL shows it: its header four bytes a row, lowest byte first, in hex and in bits; and then the rest.
std::string dump_object(const Scenario& scenario, std::uint32_t class_index, MarkWord mark);

}  // namespace locksim
