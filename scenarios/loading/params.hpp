#pragma once

#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Replaces each $name and ${name} in the document's values. A param may use those before it.
void substitute_params(Node& root);

}  // namespace locksim::loading
