#include "reports/html/page.hpp"

#include <algorithm>
#include <ostream>
#include <string>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace locksim {
namespace {

void replace_tag(std::string& page, const std::string& tag, const std::string& replacement) {
  if (const std::size_t at = page.find(tag); at != std::string::npos) page.replace(at, tag.size(), replacement);
}

// Without a '<', no name can end the script element or open a comment in it.
std::string json_for_script(const nlohmann::json& data) {
  std::string text;
  for (const char c : data.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) {
    c == '<' ? text += "\\u003c" : text += c;
  }
  return text;
}

}  // namespace

void write_page(std::string_view name, const nlohmann::json& data, std::ostream& out) {
  std::string page(std::ranges::find(page_files(), name, &EmbeddedFile::name)->text);
  for (const auto& [file, text] : page_files()) {
    replace_tag(page, fmt::format(R"(<link rel="stylesheet" href="{}" />)", file),
                fmt::format("<style>\n{}</style>", text));
    replace_tag(page, fmt::format(R"(<script src="{}"></script>)", file), fmt::format("<script>\n{}</script>", text));
    replace_tag(page, fmt::format(R"(<link rel="license" href="{}" />)", file),
                fmt::format("<!-- uPlot:\n{}-->", text));
  }
  // Last, so that users' text is never searched for tags.
  const std::string data_tag = R"(<script id="data" type="application/json">)";
  replace_tag(page, data_tag, data_tag + json_for_script(data));
  out << page;
}

}  // namespace locksim
