#include "scenarios/loading/values.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <fmt/core.h>

#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/text.hpp"

namespace locksim::loading {
namespace {

struct TimeUnit {
  std::string_view name;
  Time length;
};
// The micro sign and the Greek mu look alike, and keyboards differ in which they give.
constexpr auto time_units = std::to_array<TimeUnit>(
    {{"ps", 1_ps}, {"ns", 1_ns}, {"us", 1_us}, {"\u00b5s", 1_us}, {"\u03bcs", 1_us}, {"ms", 1_ms}, {"s", 1_s}});

// A decimal number at the start of a text, such as 1_000, 1.5 or 2.5e-3, as digits * 10^exponent.
struct Decimal {
  static constexpr std::uint64_t enough_digits = 1'000'000'000'000'000'000;

  Uint128 digits = 0;
  std::int64_t exponent = 0;
  std::string_view rest;
  bool is_number = false;

  explicit Decimal(std::string_view text) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789._"));
    rest = text.substr(number.size());
    is_number = std::ranges::any_of(number, is_digit) && std::ranges::count(number, '.') <= 1;
    bool after_point = false;
    for (const char c : number) {
      after_point = after_point || c == '.';
      if (!is_digit(c)) continue;
      const bool fits = digits < enough_digits;
      if (fits) digits = digits * 10 + (c - '0');
      exponent += (fits ? 0 : 1) - (after_point ? 1 : 0);
    }
    read_exponent();
  }

  void read_exponent() {
    if (!same_word(rest.substr(0, 1), "e")) return;
    const char* const end = rest.data() + rest.size();
    int written = 0;
    const auto [after, error] = std::from_chars(rest.data() + (rest.substr(1, 1) == "+" ? 2 : 1), end, written);
    if (error != std::errc()) return;
    exponent += written;
    rest = {after, end};
  }

  // Rounded; `never` if it is past `most`.
  std::int64_t times(std::int64_t scale, std::int64_t most) const {
    const auto limit = static_cast<Uint128>(most);
    Uint128 value = digits * scale;
    for (std::int64_t left = exponent; left > 0 && value != 0 && value <= limit; --left) value *= 10;
    for (std::int64_t left = -exponent; left > 0 && value != 0; --left) value = (value + (left == 1 ? 5 : 0)) / 10;
    return value > limit ? never : static_cast<std::int64_t>(value);
  }
};

}  // namespace

Time parse_time(std::string_view text, const Place& place, std::string_view unit) {
  text = trimmed(text);
  const Decimal number(text);
  if (text.starts_with('-')) place.fail(fmt::format("the time {} is negative; use 0 or more", in_quotes(text)));
  if (!number.is_number) {
    place.fail(fmt::format("{} is not a time; write a number and a unit, such as 200ns or 1.5ms", in_quotes(text)));
  }
  if (number.rest.starts_with(',')) {
    place.fail(fmt::format(R"(the time {} has a comma; write "." for the decimal point, and nothing between thousands)",
                           in_quotes(text)));
  }
  if (!number.rest.empty()) unit = trimmed(number.rest);
  if (unit.empty()) {
    if (number.digits == 0) return 0;
    place.fail(fmt::format("the time {} has no unit; add ns, us, ms or s", in_quotes(text)));
  }
  const auto* known = std::ranges::find_if(time_units, [&](const TimeUnit& u) { return same_word(u.name, unit); });
  if (known == time_units.end()) {
    place.fail(fmt::format("unknown unit {} in the time {}; use ns, us, ms or s", in_quotes(unit), in_quotes(text)));
  }
  const Time time = number.times(known->length, time_limit);
  if (time == never) place.fail(fmt::format("the time {} is past the limit of 30 days", in_quotes(text)));
  return time;
}

std::optional<std::int64_t> parse_decimal(std::string_view text, std::int64_t scale, std::int64_t most) {
  const Decimal number(trimmed(text));
  const std::int64_t value = number.times(scale, most);
  return number.is_number && number.rest.empty() && value != never ? std::optional(value) : std::nullopt;
}

Fixed parse_shape(std::string_view text, const Place& place, std::string_view what, int least_hundredths) {
  const std::optional<Fixed> value = parse_decimal(text, fixed_one, 100 * fixed_one);
  if (!value || *value < least_hundredths * fixed_one / 100) {
    place.fail(fmt::format("{} is {}; write a number from {} to 100, such as 1.5", what, in_quotes(trimmed(text)),
                           least_hundredths / 100.0));
  }
  return *value;
}

std::int64_t read_integer(const Node& node, std::int64_t least, std::int64_t most) {
  const std::int64_t value = parse_expression(node.scalar(), node.place, {}).value;
  if (value < least) node.fail(fmt::format("`{}` is {}, but must be at least {}", node.key, value, least));
  if (value > most) node.fail(fmt::format("`{}` is {}, past the limit of {}", node.key, value, format_count(most)));
  return value;
}

std::uint32_t read_count(const Node& node, std::uint32_t least, std::uint32_t most) {
  return static_cast<std::uint32_t>(read_integer(node, least, most));
}

bool read_boolean(const Node& node) {
  if (has_word({"true", "yes", "on", "1"}, node.scalar())) return true;
  if (has_word({"false", "no", "off", "0"}, node.text)) return false;
  node.fail(fmt::format("`{}` is {}; write true or false", node.key, in_quotes(node.text)));
}

std::size_t read_choice(const Node& node, const Words& choices) {
  const std::string_view typed = trimmed(node.scalar());
  const auto found = std::ranges::find_if(choices, [&](std::string_view choice) { return same_word(choice, typed); });
  if (found == choices.end())
    node.fail(fmt::format("unknown {} {}{}", node.key, in_quotes(typed), suggest(typed, choices)));
  return found - choices.begin();
}

Time read_time(const Node& node) { return parse_time(node.scalar(), node.place); }

Time read_positive_time(const Node& node) {
  const Time time = read_time(node);
  if (time == 0) node.fail(fmt::format("`{}` must be longer than 0", node.key));
  return time;
}

}  // namespace locksim::loading
