#pragma once

#include <iosfwd>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

namespace locksim {

// Writes one of the HTML files in page/, with its style sheets, its scripts and `data` inside it.
void write_page(std::string_view name, const nlohmann::json& data, std::ostream& out);

}  // namespace locksim
