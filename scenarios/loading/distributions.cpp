#include "scenarios/loading/distributions.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/core.h>

#include "scenarios/loading/csv_column.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

using Shape = TimeDistribution::Shape;

TimeDistribution read_formula(const Node& node) {
  const std::string_view text = trimmed(node.scalar());
  const std::size_t open = text.find('(');
  if (open == std::string_view::npos) return {Shape::constant, read_time(node)};

  const std::string_view shape = text.ends_with(')') ? trimmed(text.substr(0, open)) : "";
  const std::string_view arguments = text.substr(open + 1, text.size() - open - 2);
  const auto commas = std::ranges::count(arguments, ',');
  if (same_word(shape, "exp") && commas == 0) return {Shape::exponential, parse_time(arguments, node.place)};
  if (!has_word({"uniform", "lognormal", "pareto"}, shape) || commas != 1) {
    node.fail(in_quotes(text) +
              " is not a distribution; write exp(MEAN), uniform(LOW, HIGH), lognormal(MEDIAN, SIGMA) or "
              "pareto(MIN, ALPHA)");
  }
  const Time first = parse_time(arguments.substr(0, arguments.find(',')), node.place);
  const std::string_view second = arguments.substr(arguments.find(',') + 1);
  if (same_word(shape, "lognormal")) return {Shape::lognormal, first, parse_shape(second, node.place, "sigma", 0)};
  if (same_word(shape, "pareto")) return {Shape::pareto, first, parse_shape(second, node.place, "alpha", 1)};
  const Time high = parse_time(second, node.place);
  if (first > high) node.fail(fmt::format("{} has its ends reversed; write the shorter time first", in_quotes(text)));
  return {Shape::uniform, first, high};
}

}  // namespace

TimeDistribution DistributionReader::read(const Node& node) {
  return node.kind == Node::Kind::map && node.find("measured") != nullptr ? read_measured(node) : read_formula(node);
}

TimeDistribution DistributionReader::read_measured(const Node& keys) {
  const Node& measured = *keys.find("measured");
  const Node* column = keys.find("column");
  const Node* unit_node = keys.find("unit");
  const std::string unit = unit_node == nullptr ? "" : unit_node->scalar();
  if (unit_node != nullptr) read_choice(*unit_node, {"ps", "ns", "us", "\u00b5s", "\u03bcs", "ms", "s"});

  if (measured.kind != Node::Kind::scalar) {
    keys.check_keys("a list of measured times", {"measured", "unit"});
    std::vector<Time> samples;
    for (const Node& item : measured.items()) samples.push_back(parse_time(item.scalar(), item.place, unit));
    return keep(std::move(samples), measured);
  }
  keys.check_keys("a file of measured times", {"measured", "column", "unit"});
  const auto [entry, fresh] = columns_.try_emplace({measured.text, column == nullptr ? "" : column->scalar(), unit});
  if (fresh) {
    const SourceFile& file = source_.data_files->get(measured.text, source_.scenario.name, measured.place.line);
    entry->second = keep(read_csv_times(file, column, unit), measured);
  }
  return entry->second;
}

TimeDistribution DistributionReader::keep(std::vector<Time> samples, const Node& node) {
  if (samples.empty()) node.fail("`measured` has no time to draw from; give it at least one");
  samples_ += samples.size();
  if (samples_ > max_samples) {
    node.fail(
        fmt::format("with these, the scenario is past the limit of {} measured times", format_count(max_samples)));
  }
  const Uint128 total = std::accumulate(samples.begin(), samples.end(), Uint128{0});
  const auto mean_rounded_up = static_cast<Time>((total + samples.size() - 1) / samples.size());
  const auto& kept = scenario_.samples.emplace_back(std::make_shared<const std::vector<Time>>(std::move(samples)));
  return {Shape::measured, mean_rounded_up, std::ssize(*kept), kept->data()};
}

}  // namespace locksim::loading
