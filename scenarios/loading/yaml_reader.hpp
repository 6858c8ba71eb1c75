#pragma once

#include <cstddef>
#include <string>

#include "scenarios/loading/node.hpp"

namespace locksim::loading {

inline constexpr std::size_t max_file_bytes = std::size_t{2} << 20;
inline constexpr std::size_t max_yaml_nesting = 200;

// The one document in `text`; a null node if there is none. `origin` is the file or the setting that holds the text.
Node read_yaml(const std::string& text, const Place& origin);

}  // namespace locksim::loading
