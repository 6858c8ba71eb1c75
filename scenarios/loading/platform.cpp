#include "scenarios/loading/platform.hpp"

#include <fmt/format.h>

#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

int read_jdk_version(const Node* node) {
  if (node == nullptr) return jdk_versions.front();
  // As `java -version` gives it: 1.8, 1.8.0_472, 8u472, 17.0.15.
  std::string_view text = trimmed(node->scalar());
  if (text.starts_with("1.8")) text.remove_prefix(2);
  const auto major = parse_unsigned(text.substr(0, text.find_first_of(".u")));
  for (const int version : jdk_versions) {
    if (major == static_cast<std::uint64_t>(version)) return version;
  }
  node->fail(
      fmt::format("JDK {} is not modelled; the choices are: {}", in_quotes(node->text), fmt::join(jdk_versions, ", ")));
}

// Splits as a shell does, so that a pasted command line works: quotes group, and a backslash may continue a line.
void split_flags(const Node& node, std::vector<JvmFlag>& flags) {
  std::string word;
  char quote = 0;
  for (const char c : node.scalar() + ' ') {
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote != 0 || white_space.find(c) == std::string_view::npos) {
      word += c;
    } else {
      if (!word.empty() && word != "\\") flags.push_back({word, node.place.to_string()});
      word.clear();
    }
  }
  if (quote != 0) node.fail(fmt::format("the flags open a quotation with {} and never close it", quote));
}

std::vector<JvmFlag> read_flags(const Node* node) {
  std::vector<JvmFlag> flags;
  if (node == nullptr) return flags;
  if (node->kind == Node::Kind::scalar) {
    split_flags(*node, flags);
  } else {
    for (const Node& item : node->items()) split_flags(item, flags);
  }
  return flags;
}

void read_spin_policy(const Node& section, SpinRules& spin) {
  if (const Node* policy = section.find("spin")) {
    spin.policy = static_cast<SpinPolicy>(read_choice(*policy, {"adaptive", "fixed", "none", "textbook"}));
  }
  if (const Node* tries = section.find("spin_tries")) {
    if (spin.policy != SpinPolicy::fixed && spin.policy != SpinPolicy::textbook) {
      tries->fail("`spin_tries` would have no effect; it needs `spin: fixed` or `spin: textbook`");
    }
    spin.tries = static_cast<std::int32_t>(read_integer(*tries, 0, 1'000'000));
  }
}

void read_periodic_gc(const Node& section, GcRules& gc) {
  section.check_keys("`gc`", {"every", "pause"});
  const Node* every = section.find("every");
  const Node* pause = section.find("pause");
  if (every == nullptr || pause == nullptr) section.fail("`gc` needs both its keys, as in {every: 50ms, pause: 2ms}");
  gc.young_gc_interval = read_positive_time(*every);
  gc.young_gc_pause = read_time(*pause);
  if (gc.young_gc_pause >= gc.young_gc_interval)
    pause->fail("the threads would never run; make `pause` shorter than `every`");
}

std::optional<Time> read_cpu_quota(const Node& node) {
  constexpr Time least_quota = 1_ms;  // as in Linux
  if (same_word(node.scalar(), "none")) return std::nullopt;
  const std::optional<Time> quota = parse_decimal(node.text, quota_period, max_cores * quota_period);
  if (!quota || *quota < least_quota) {
    node.fail(fmt::format("`cpu_limit` is {}; write a number of cores from 0.01 to {}, such as 1.5, or `none`",
                          in_quotes(node.text), format_count(max_cores)));
  }
  return quota;
}

void read_topology(const Node& section, Topology& topology) {
  section.check_keys("`topology`", {"threads_per_core", "cores_per_cluster", "cores_per_socket"});
  if (const Node* threads = section.find("threads_per_core")) topology.threads_per_core = read_count(*threads, 1, 8);
  if (const Node* cluster = section.find("cores_per_cluster")) {
    topology.cores_per_cluster = read_count(*cluster, 1, max_cores);
  }
  if (const Node* socket = section.find("cores_per_socket")) {
    topology.cores_per_socket = read_count(*socket, 1, max_cores);
  }
  if (topology.cores_per_cluster != 0 && topology.cores_per_socket % topology.cores_per_cluster != 0) {
    section.fail(fmt::format("a socket of {} cores does not divide into clusters of {}; change one of the two",
                             topology.cores_per_socket, topology.cores_per_cluster));
  }
}

void read_costs(const Node& section, Costs& costs) {
  Words names;
  for (const CostField& field : cost_fields()) names.push_back(field.name);
  section.check_keys("`costs`", names);
  for (const CostField& field : cost_fields()) {
    const Node* cost = section.find(field.name);
    if (cost == nullptr) continue;
    const Time time = field.must_be_positive ? read_positive_time(*cost) : read_time(*cost);
    // A spin multiplies these two by up to 2^31.
    const Time most = field.member == &Costs::pause || field.member == &Costs::spin_iteration ? 1_ms : max_cost;
    if (time > most) cost->fail(fmt::format("`{}` is past the limit of {} for a cost", field.name, format_time(most)));
    costs.*field.member = time;
  }
}

}  // namespace

void read_jvm(const Node& section, std::span<const std::string> command_line_flags, Scenario& scenario) {
  section.check_keys("`jvm`", {"version", "flags", "bits", "spin", "spin_tries", "reuse_thread_addresses", "gc"});
  JdkProfile& jvm = scenario.jvm;
  jvm = jdk_profile(read_jdk_version(section.find("version")));
  const Node* bits = section.find("bits");
  const bool narrow = bits != nullptr && read_choice(*bits, {"32", "64"}) == 0;
  if (narrow) jvm.header.word_bits = 32;
  if (const Node* reuse = section.find("reuse_thread_addresses")) jvm.reuses_thread_addresses = read_boolean(*reuse);
  read_spin_policy(section, jvm.spin);

  std::vector<JvmFlag> flags = read_flags(section.find("flags"));
  for (const std::string& flag : command_line_flags) flags.push_back({flag, std::string(command_line)});
  scenario.flag_notes = apply_flags(jvm, flags);
  if (const Node* gc = section.find("gc")) read_periodic_gc(*gc, jvm.gc);
  if (narrow && jvm.header.compact) bits->fail("compact headers need a 64-bit JVM; remove `bits: 32` or the flag");
}

void read_machine(const Node& section, Machine& machine) {
  section.check_keys("`machine`", {"cores", "topology", "costs", "cpu_limit", "noise"});
  if (const Node* limit = section.find("cpu_limit")) machine.cpu_quota = read_cpu_quota(*limit);
  if (const Node* cores = section.find("cores")) machine.cores = read_count(*cores, 1, max_cores);
  if (const Node* noise = section.find("noise")) machine.is_noisy = read_boolean(*noise);
  if (const Node* topology = section.find("topology")) read_topology(*topology, machine.topology);
  if (const Node* costs = section.find("costs")) read_costs(*costs, machine.costs);
}

void read_machine_file(const Node& root, Machine& machine) {
  if (root.kind == Node::Kind::null) root.fail("the machine file is empty; it should give `cores` or `costs`");
  const Node* section = root.find("machine");
  if (section != nullptr) root.check_keys("a machine file", {"machine"});
  read_machine(section == nullptr ? root : *section, machine);
}

}  // namespace locksim::loading
