// Words as people type them, and as messages quote them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace locksim::loading {

inline constexpr std::string_view white_space = " \t\r\n";
inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

std::string_view trimmed(std::string_view text);
bool is_utf8(std::string_view text);

// Equal, but for the case of ASCII letters.
bool same_word(std::string_view a, std::string_view b);

bool is_digit(char c);
// The letters, digits and underscores that `text` begins with. All that is not ASCII counts as a letter.
std::string_view leading_word(std::string_view text);
bool is_identifier(std::string_view text);

// Decimal, or hexadecimal after 0x, with underscores as in Java.
std::optional<std::uint64_t> parse_unsigned(std::string_view text);

// The user's text for a message: in quotes, escaped, and cut short if it is long.
std::string in_quotes(std::string_view text);

// The end of a message about an unknown word: `; did you mean "sync"?`, or else the choices if they are few.
std::string suggest(std::string_view typed, std::span<const std::string_view> choices);

}  // namespace locksim::loading
