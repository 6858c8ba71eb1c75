#pragma once

#include <string_view>
#include <vector>

#include "locks/mark_word.hpp"

namespace locksim {

// The mark words in pasted text: hex words, one word's bytes with the lowest first, or JOL's output in its old or its
// new layout, with whatever else stands around it. Throws InputError if there is none, or one does not fit `word_bits`.
std::vector<MarkWord> read_pasted_marks(std::string_view text, int word_bits);

}  // namespace locksim
