#pragma once

#include <iosfwd>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "support/embedded_file.hpp"

namespace locksim {

// Those in page/, and the chart library's.
std::span<const EmbeddedFile> page_files();

// Writes one of the HTML files in page/, with its style sheets, its scripts and `data` inside it.
void write_page(std::string_view name, const nlohmann::json& data, std::ostream& out);

}  // namespace locksim
