#include "scenarios/loading/values.hpp"

#include <algorithm>
#include <array>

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

// `number` is digits with at most one point. The result is rounded to a picosecond, and saturates past time_limit.
Time scale_decimal(std::string_view number, Time unit) {
  constexpr Uint128 finest = Uint128{1_s} * 1000;
  Uint128 digits = 0;
  Uint128 divisor = 1;
  bool after_point = false;
  for (const char c : number) {
    after_point = after_point || c == '.';
    if (!is_digit(c) || divisor == finest) continue;
    digits = digits * 10 + (c - '0');
    if (after_point) divisor *= 10;
    if (digits / divisor > static_cast<Uint128>(time_limit / unit)) return never;
  }
  return static_cast<Time>((digits * unit + divisor / 2) / divisor);
}

Time parse_time(std::string_view text, const Node& node) {
  text = trimmed(text);
  const std::string_view number = text.substr(0, text.find_first_not_of("0123456789._"));
  const std::string_view unit_name = trimmed(text.substr(number.size()));
  if (text.starts_with('-')) node.fail(fmt::format("the time {} is negative; use 0 or more", in_quotes(text)));
  if (std::ranges::none_of(number, is_digit) || std::ranges::count(number, '.') > 1) {
    node.fail(fmt::format("{} is not a time; write a number and a unit, such as 200ns or 1.5ms", in_quotes(text)));
  }
  if (unit_name.empty()) {
    if (number.find_first_of("123456789") == std::string_view::npos) return 0;
    node.fail(fmt::format("the time {} has no unit; add ns, us, ms or s", in_quotes(text)));
  }
  const auto* unit = std::ranges::find_if(time_units, [&](const TimeUnit& u) { return same_word(u.name, unit_name); });
  if (unit == time_units.end()) {
    node.fail(
        fmt::format("unknown unit {} in the time {}; use ns, us, ms or s", in_quotes(unit_name), in_quotes(text)));
  }
  const Time time = scale_decimal(number, unit->length);
  if (time > time_limit) node.fail(fmt::format("the time {} is past the limit of 30 days", in_quotes(text)));
  return time;
}

}  // namespace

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

Time read_time(const Node& node) { return parse_time(node.scalar(), node); }

Time read_positive_time(const Node& node) {
  const Time time = read_time(node);
  if (time == 0) node.fail(fmt::format("`{}` must be longer than 0", node.key));
  return time;
}

TimeDistribution read_distribution(const Node& node) {
  using Shape = TimeDistribution::Shape;
  const std::string_view text = trimmed(node.scalar());
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return {Shape::constant, read_time(node)};

  const std::string_view shape = text.ends_with(')') ? trimmed(text.substr(0, open)) : "";
  const std::string_view arguments = text.substr(open + 1, text.size() - open - 2);
  const auto commas = std::ranges::count(arguments, ',');
  if (same_word(shape, "exp") && commas == 0) return {Shape::exponential, parse_time(arguments, node)};
  if (same_word(shape, "uniform") && commas == 1) {
    const Time low = parse_time(arguments.substr(0, arguments.find(',')), node);
    const Time high = parse_time(arguments.substr(arguments.find(',') + 1), node);
    if (low > high) node.fail(fmt::format("{} has its ends reversed; write the shorter time first", in_quotes(text)));
    return {Shape::uniform, low, high};
  }
  node.fail(fmt::format("{} is not a distribution; write exp(MEAN) or uniform(LOW, HIGH)", in_quotes(text)));
}

}  // namespace locksim::loading
