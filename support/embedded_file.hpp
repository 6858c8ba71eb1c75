#pragma once

#include <span>
#include <string_view>

namespace locksim {

// A file that the build copied into the program. embed.py says how.
struct EmbeddedFile {
  std::string_view name;  // without its folder
  std::string_view text;
};

}  // namespace locksim
