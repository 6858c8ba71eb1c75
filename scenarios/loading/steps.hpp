#pragma once

#include "scenarios/loading/scope.hpp"

namespace locksim::loading {

// The steps under the `do`, or another key, of a thread or a block.
Steps read_body(const Node& parent, const Scope& scope, std::string_view key = "do");

// Declares the names that the `new` steps in there make, since another thread may use them earlier in the file.
void declare_allocations(const Node& parent, Names& names);

}  // namespace locksim::loading
