#include "studies/jvm/verify.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "studies/jvm/timing_noise.hpp"

namespace locksim {
namespace {

constexpr std::uint64_t noisy_simulations = 12;
constexpr std::size_t confirming_jvm_runs = 3;  // not counting disturbed ones
constexpr std::size_t max_jvm_runs = 6;
constexpr Time tolerated_lateness = 10_ms;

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
  check_runs_on_a_jvm(scenario);
  model_ = simulate_headers(scenario);
  latest_end_ = latest_real_end(scenario, model_.ending, model_.length);
  program_ =
      translate_to_java(scenario, {latest_end_, std::min(2 * model_.headers.size() + 1000, max_compared_headers)});
}

void Verifier::simulate_with_noise() {
  if (std::exchange(has_simulated_noise_, true)) return;
  for (std::uint64_t variant = 1; variant <= noisy_simulations; ++variant) {
    const HeaderRun noisy = simulate_headers(with_timing_noise(scenario_, variant));
    ending_depends_on_timing_ |= noisy.ending != model_.ending;
    for (const PrintKey& key : keys_of_either(model_, noisy)) {
      if (!runs_agree_at(model_, noisy, key)) timing_dependent_.insert(key);
    }
  }
}

Verification Verifier::run_on(const InstalledJdk& jdk, std::size_t least_runs) {
  const CompiledJava compiled(jdk, program_.sources);
  std::vector<HeaderRun> runs;
  while (true) {
    const std::string output = compiled.run(program_.arguments, std::chrono::seconds(latest_end_ / 1_s));
    runs.push_back(read_jvm_headers(scenario_, output));
    const HeaderRun& last = runs.back();
    if (!model_.headers.empty() || !last.headers.empty() || last.ending != model_.ending) simulate_with_noise();
    if (runs.size() < least_runs) continue;
    Verification result = compare(runs);
    const bool is_confirmed = runs.size() - result.disturbed_runs >= confirming_jvm_runs;
    if (result.passed() || is_confirmed || runs.size() >= max_jvm_runs) return result;
  }
}

Verification Verifier::compare(const std::vector<HeaderRun>& jvm_runs) const {
  Verification result{.headers = {},
                      .jvm_runs = jvm_runs.size(),
                      .model_ending = model_.ending,
                      .jvm_ending = model_.ending,
                      .ending = judge_ending(jvm_runs)};
  for (const HeaderRun& run : jvm_runs) {
    result.disturbed_runs += run.lateness > tolerated_lateness ? 1 : 0;
    if (run.ending != model_.ending) result.jvm_ending = run.ending;
  }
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
  // How far a thread gets before the run is stopped depends on its speed.
  const bool is_stopped = scenario_.duration || model_.ending.kind == Ending::Kind::failed_assertion;
  const bool cut_short = is_stopped && model_.headers.contains(key) != jvm_runs.back().headers.contains(key);
  return cut_short || std::ranges::any_of(jvm_runs, agrees) ? Agreement::timing : Agreement::differs;
}

Agreement Verifier::judge_ending(const std::vector<HeaderRun>& jvm_runs) const {
  const auto agreeing = std::ranges::count(jvm_runs, model_.ending, &HeaderRun::ending);
  if (agreeing == std::ssize(jvm_runs)) return Agreement::same;
  return agreeing != 0 || ending_depends_on_timing_ ? Agreement::timing : Agreement::differs;
}

}  // namespace locksim
