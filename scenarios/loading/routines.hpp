#pragma once

#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Replaces each $name and ${name} in the document's values. Each `call` step gives
// way to the steps of its routine, in which the call's arguments are further params.
void expand_params_and_routines(Node& root);

}  // namespace locksim::loading
