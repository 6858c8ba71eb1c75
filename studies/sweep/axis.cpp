#include "studies/sweep/axis.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <set>

#include <fmt/core.h>

#include "scenarios/loading/text.hpp"
#include "sim/mix.hpp"

namespace locksim {
namespace {

using loading::in_quotes;
using loading::trimmed;

constexpr std::string_view flag_key_prefix = "XX:";

struct RangeUnit {
  std::string_view name;
  std::uint64_t size;
};
constexpr auto range_units =
    std::to_array<RangeUnit>({{"", 1}, {"s", 1'000'000'000}, {"ms", 1'000'000}, {"us", 1'000}, {"ns", 1}});

// A whole number, or a time in nanoseconds.
struct RangeNumber {
  Uint128 amount;
  bool is_time;
};

std::optional<RangeNumber> parse_range_number(std::string_view text) {
  text = trimmed(text);
  std::uint64_t count = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), count);
  const auto* unit = std::ranges::find(range_units, trimmed({rest, text.end()}), &RangeUnit::name);
  if (error != std::errc() || unit == range_units.end()) return std::nullopt;
  return RangeNumber{Uint128{count} * unit->size, !unit->name.empty()};
}

std::string format_range_number(RangeNumber number) {
  const RangeUnit& unit = *std::ranges::find_if(range_units, [&](const RangeUnit& candidate) {
    return candidate.name.empty() != number.is_time && number.amount % candidate.size == 0;
  });
  return fmt::format("{}{}", number.amount / unit.size, unit.name);
}

void add_value(Axis& axis, std::string value) {
  if (axis.values.size() == max_sweep_runs) {
    throw InputError(fmt::format("it has more values than the limit of {} runs", format_count(max_sweep_runs)));
  }
  axis.values.push_back(std::move(value));
}

void add_range(Axis& axis, std::string_view range) {
  const std::size_t dots = range.find("..");
  const std::size_t colon = range.find(':', dots);
  const std::string_view step_text = colon == std::string_view::npos ? "1" : range.substr(colon + 1);
  const bool multiplies = step_text.starts_with('x');
  const auto first = parse_range_number(range.substr(0, dots));
  const auto last = parse_range_number(range.substr(0, colon).substr(dots + 2));
  const auto step = parse_range_number(step_text.substr(multiplies ? 1 : 0));
  if (!first || !last || !step || first->is_time != last->is_time || step->is_time != (first->is_time && !multiplies)) {
    throw InputError(in_quotes(range) +
                     " is not a range; write whole numbers, as in 1..8, 0..100:25, 1..64:x2 or 250ns..1us:250ns");
  }
  if (last->amount < first->amount) throw InputError(in_quotes(range) + " runs backwards; put the lower end first");
  if (multiplies ? step->amount < 2 || first->amount == 0 : step->amount == 0) {
    throw InputError(in_quotes(range) + " never advances; add at least 1, or multiply at least 1 by at least 2");
  }
  for (RangeNumber at = *first; at.amount <= last->amount;) {
    add_value(axis, format_range_number(at));
    if (multiplies && at.amount > last->amount / step->amount) break;
    at.amount = multiplies ? at.amount * step->amount : at.amount + step->amount;
  }
}

// A comma inside brackets belongs to its value, as in uniform(1us, 3us) or {lock: ReentrantLock, fair: true}.
std::vector<std::string_view> split_values(std::string_view list) {
  std::vector<std::string_view> items;
  std::size_t start = 0;
  int depth = 0;
  for (std::size_t at = 0; at < list.size(); ++at) {
    if (std::string_view("([{").find(list[at]) != std::string_view::npos) ++depth;
    if (std::string_view(")]}").find(list[at]) != std::string_view::npos) --depth;
    if (list[at] != ',' || depth != 0) continue;
    items.push_back(trimmed(list.substr(start, at - start)));
    start = at + 1;
  }
  if (depth != 0) throw InputError("its brackets do not match");
  items.push_back(trimmed(list.substr(start)));
  return items;
}

void check_distinct(const Axis& axis) {
  std::set<std::string_view> seen;
  for (const std::string& value : axis.values) {
    if (!seen.insert(value).second) throw InputError("it has " + in_quotes(value) + " twice; --seeds repeats a run");
  }
}

}  // namespace

void Axis::apply(std::size_t value, ScenarioSource& source) const {
  const std::string& text = values[value];
  if (!key.starts_with(flag_key_prefix)) {
    source.settings.push_back(key + '=' + text);
  } else if (text == "true" || text == "false") {
    source.jvm_flags.push_back(fmt::format("-XX:{}{}", text == "true" ? '+' : '-', key.substr(flag_key_prefix.size())));
  } else {
    source.jvm_flags.push_back(fmt::format("-{}={}", key, text));
  }
}

Axis parse_axis(std::string_view text) try {
  const std::size_t equals = text.find('=');
  Axis axis{std::string(trimmed(text.substr(0, equals))), {}};
  if (equals == std::string_view::npos || axis.key.empty() || trimmed(text.substr(equals + 1)).empty()) {
    throw InputError("write a key and its values, such as machine.cores=1,2,4");
  }
  for (const std::string_view item : split_values(text.substr(equals + 1))) {
    const bool is_range = item.find("..") != std::string_view::npos && loading::is_digit(item.front());
    is_range ? add_range(axis, item) : add_value(axis, std::string(item));
  }
  check_distinct(axis);
  return axis;
} catch (const InputError& error) {
  throw InputError(fmt::format("--vary {}: {}", in_quotes(text), error.what()));
}

}  // namespace locksim
