#include "studies/jvm/verify.hpp"

#include <algorithm>
#include <limits>

#include <fmt/core.h>

#include "studies/jvm/step_search.hpp"
#include "studies/jvm/timing_noise.hpp"

namespace locksim {
namespace {

constexpr std::uint32_t max_real_threads = 2000;
constexpr Time max_real_length = 600_s;

constexpr std::uint64_t noisy_simulations = 12;
constexpr std::size_t confirming_jvm_runs = 3;  // not counting disturbed ones
constexpr std::size_t max_jvm_runs = 6;
constexpr Time tolerated_lateness = 10_ms;

void check_verifiable(const Scenario& scenario) {
  const auto refuse = [&](std::string_view cause) { throw InputError(scenario.file, 0, cause); };
  const JdkProfile& jvm = scenario.jvm;
  if (find_steps<step::Print>(scenario).empty()) refuse("there is no header to compare; add a `print` step");
  if (jvm.spin.policy != SpinPolicy::adaptive) refuse("no JVM has this `jvm.spin`; remove it to verify");
  if (jvm.header.word_bits != 64) refuse("verify runs 64-bit JVMs only; remove `jvm.bits`");
  if (jvm.reuses_thread_addresses)
    refuse("a JVM cannot be made to reuse addresses; remove `jvm.reuse_thread_addresses`");
  if (scenario.thread_count() > max_real_threads) {
    refuse(fmt::format("verify starts at most {} real threads; lower the counts", format_count(max_real_threads)));
  }
}

std::optional<SeenHeader> header_at(const HeaderRun& run, const PrintKey& key) {
  const auto found = run.headers.find(key);
  return found == run.headers.end() ? std::nullopt : std::optional(found->second);
}

bool runs_agree_at(const HeaderRun& a, const HeaderRun& b, const PrintKey& key) {
  const auto in_a = header_at(a, key);
  const auto in_b = header_at(b, key);
  return in_a && in_b ? in_a->fields == in_b->fields : !in_a && !in_b;
}

std::set<PrintKey> keys_of_either(const HeaderRun& a, const HeaderRun& b) {
  std::set<PrintKey> keys;
  for (const HeaderRun* run : {&a, &b}) {
    for (const auto& [key, header] : run->headers) keys.insert(key);
  }
  return keys;
}

}  // namespace

std::size_t Verification::count(Agreement agreement) const {
  return std::ranges::count(headers, agreement, &ComparedHeader::agreement);
}

Verifier::Verifier(const Scenario& scenario) : scenario_(scenario) {
  check_verifiable(scenario);
  model_ = simulate_headers(scenario);
  if (model_.length > max_real_length) {
    throw InputError(scenario.file, 0,
                     fmt::format("a JVM would need {} for this, and verify allows {}; shorten it",
                                 format_time(model_.length), format_time(max_real_length)));
  }
  for (std::uint64_t variant = 1; variant <= noisy_simulations; ++variant) {
    const HeaderRun noisy = simulate_headers(with_timing_noise(scenario, variant));
    for (const PrintKey& key : keys_of_either(model_, noisy)) {
      if (!runs_agree_at(model_, noisy, key)) timing_dependent_.insert(key);
    }
  }
  program_ =
      translate_to_java(scenario, {latest_end(), std::min(2 * model_.headers.size() + 1000, max_compared_headers)});
}

// When the JVM's run is taken to have hung.
Time Verifier::latest_end() const {
  const Time whole_seconds = model_.length / 1_s * 1_s;
  if (model_.hung) return whole_seconds + 2_s;
  return scenario_.duration.value_or(4 * whole_seconds + 20_s);
}

Verification Verifier::run_on(const InstalledJdk& jdk, std::size_t least_runs) const {
  const CompiledJava compiled(jdk, program_.sources);
  std::vector<HeaderRun> runs;
  while (true) {
    const std::string output = compiled.run(program_.arguments, std::chrono::seconds(latest_end() / 1_s));
    runs.push_back(read_jvm_headers(scenario_, output));
    if (runs.size() < least_runs) continue;
    Verification result = compare(runs);
    const bool agrees = result.count(Agreement::differs) == 0 && result.jvm_hung == result.model_hung;
    if (agrees || runs.size() - result.disturbed_runs >= confirming_jvm_runs || runs.size() >= max_jvm_runs) {
      return result;
    }
  }
}

Verification Verifier::compare(const std::vector<HeaderRun>& jvm_runs) const {
  Verification result{
      .headers = {}, .jvm_runs = jvm_runs.size(), .model_hung = model_.hung, .jvm_hung = jvm_runs.back().hung};
  for (const HeaderRun& run : jvm_runs) result.disturbed_runs += run.lateness > tolerated_lateness ? 1 : 0;
  for (const PrintKey& key : keys_of_either(model_, jvm_runs.back())) {
    const HeaderRun& last = jvm_runs.back();
    const bool varies =
        !std::ranges::all_of(jvm_runs, [&](const HeaderRun& run) { return runs_agree_at(run, last, key); });
    result.headers.push_back({key, header_at(model_, key), header_at(last, key), judge(key, jvm_runs), varies});
  }
  std::ranges::sort(result.headers, {}, [](const ComparedHeader& header) {
    return std::pair(header.model ? header.model->order : std::numeric_limits<std::size_t>::max(), header.key);
  });
  return result;
}

Agreement Verifier::judge(const PrintKey& key, const std::vector<HeaderRun>& jvm_runs) const {
  if (timing_dependent_.contains(key)) return Agreement::timing;
  const auto agrees = [&](const HeaderRun& run) { return runs_agree_at(model_, run, key); };
  if (std::ranges::all_of(jvm_runs, agrees)) return Agreement::same;
  // How far a thread gets within a duration depends on its speed.
  const bool cut_short = scenario_.duration && model_.headers.contains(key) != jvm_runs.back().headers.contains(key);
  return cut_short || std::ranges::any_of(jvm_runs, agrees) ? Agreement::timing : Agreement::differs;
}

}  // namespace locksim
