#pragma once

#include <string_view>

#include "scenarios/loading/node.hpp"

namespace locksim::loading {

// Writes KEY=VALUE into the document, whose own keys are `root_keys`. The value is checked later, with all the others.
void apply_setting(Node& root, std::string_view setting, const Words& root_keys);

}  // namespace locksim::loading
