#include "reports/text/printable.hpp"

#include <boost/locale/utf.hpp>
#include <fmt/core.h>

namespace locksim {
namespace {

bool is_shown_as_is(boost::locale::utf::code_point code) {
  const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool breaks_or_reorders_line = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return boost::locale::utf::is_valid_codepoint(code) && !control && !breaks_or_reorders_line;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const auto* next = text.begin();
    if (is_shown_as_is(boost::locale::utf::utf_traits<char>::decode(next, text.end()))) {
      shown.append(text.begin(), next);
      text.remove_prefix(next - text.begin());
    } else {
      shown += fmt::format("\\x{:02x}", static_cast<unsigned char>(text.front()));
      text.remove_prefix(1);
    }
  }
  return shown;
}

}  // namespace locksim
