#include "scenarios/loading/text.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <boost/locale/utf.hpp>
#include <fmt/format.h>

#include "support/suggestion.hpp"

namespace locksim::loading {

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

bool is_utf8(std::string_view text) {
  namespace utf = boost::locale::utf;
  for (const char* next = text.begin(); next != text.end();) {
    if (!utf::is_valid_codepoint(utf::utf_traits<char>::decode(next, text.end()))) return false;
  }
  return true;
}

bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, [](unsigned char x, unsigned char y) { return std::tolower(x) == std::tolower(y); });
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

std::string_view leading_word(std::string_view text) {
  const auto in_word = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c >= 0x80; };
  return {text.begin(), std::ranges::find_if_not(text, in_word)};
}

bool is_identifier(std::string_view text) { return !text.empty() && !is_digit(text[0]) && leading_word(text) == text; }

std::optional<std::uint64_t> parse_unsigned(std::string_view text) {
  if (text.starts_with('_')) return std::nullopt;
  const bool hexadecimal = same_word(text.substr(0, 2), "0x");
  std::string digits(text.substr(hexadecimal ? 2 : 0));
  std::erase(digits, '_');
  std::uint64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto parsed = std::from_chars(digits.data(), end, value, hexadecimal ? 16 : 10);
  if (parsed.ec != std::errc{} || parsed.ptr != end) return std::nullopt;
  return value;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 90;
  return fmt::format("{:?}{}", text.substr(0, longest), text.size() > longest ? "..." : "");
}

std::string suggest(std::string_view typed, std::span<const std::string_view> choices) {
  constexpr std::size_t longest_word = 100;
  constexpr std::size_t most_choices = 40;
  if (typed.size() <= longest_word) {
    if (const auto nearest = nearest_word(typed, choices))
      return fmt::format("; did you mean {}?", in_quotes(*nearest));
  }
  if (choices.empty() || choices.size() > most_choices) return {};
  return fmt::format("; the choices are: {}", fmt::join(choices, ", "));
}

}  // namespace locksim::loading
