#include "tests/soak/generator.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "sim/random.hpp"

namespace locksim {
namespace {

// Times are often round, so that events tie; slices and pauses are short, so that they meet the locking.
class Generator {
 public:
  explicit Generator(std::uint64_t seed) : seed_(seed), random_(seed, 0), objects_(1 + random_.below(5)) {}

  GeneratedScenario generate() {
    std::string yaml = fmt::format("seed: {}\n", seed_);
    yaml += jvm();
    yaml += machine();
    yaml += fmt::format("objects:\n  o: {{class: A, count: {}}}\n  many: {{class: A, count: 8}}\n", objects_);
    yaml += "  ideal: {lock: ideal}\nthreads:\n";
    for (std::uint64_t group = 1 + random_.below(3); group > 0; --group) {
      const std::uint64_t copies = 1 + random_.below(4);
      const std::uint64_t rounds = 1 + random_.below(25);
      yaml += fmt::format("  t{}: {{count: {}, do: [{{repeat: {}, do: {}}}]}}\n", group, copies, rounds,
                          steps(copies * rounds));
    }
    return {yaml, acquisitions_};
  }

 private:
  std::string_view one_of(std::initializer_list<std::string_view> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  std::string jvm() {
    constexpr std::string_view bias =
        "-XX:+UseBiasedLocking -XX:BiasedLockingStartupDelay=0 -XX:BiasedLockingBulkRebiasThreshold=3 "
        "-XX:BiasedLockingBulkRevokeThreshold=9";
    constexpr std::string_view deflation = "-XX:+UnlockDiagnosticVMOptions -XX:GuaranteedAsyncDeflationInterval=1";
    const std::string_view version = one_of({"8", "11", "17", "21", "25"});
    std::string flags(one_of({"", "-XX:+UseSerialGC", "-XX:+UseParallelGC"}));
    const auto add = [&](std::string_view more) { flags += fmt::format(" {}", more); };
    if (version == "8" || version == "11" || version == "17") add(one_of({bias, bias, "-XX:-UseBiasedLocking"}));
    if (version != "8" && version != "11") add(deflation);
    if (version == "21") add(one_of({"", "-XX:+UnlockExperimentalVMOptions -XX:LockingMode=2"}));
    if (version == "25") add(one_of({"", "", "-XX:+UseCompactObjectHeaders", "-XX:LockingMode=0", "-XX:LockingMode=1"}));
    const std::string_view spin = one_of({"adaptive", "adaptive", "adaptive", "adaptive", "fixed", "none", "textbook"});
    return fmt::format("jvm: {{version: {}, flags: '{}', spin: {}}}\n", version, flags, spin);
  }

  std::string machine() {
    const std::string_view cores = one_of({"1", "2", "2", "3", "4", "100"});
    const std::string_view slice = one_of({"4ms", "50us", "3us"});
    const std::string_view memory =
        one_of({"cas: 6.4ns", "cas: 10ns, pause: 10ns, spin_iteration: 10ns, thin_path: 20ns, monitor_path: 20ns",
                "cached_access: 1ns", "cached_access: 200ns, cas: 400ns, cache_line_transfer: 2us, inflation: 4us"});
    return fmt::format("machine: {{cores: {}, costs: {{time_slice: {}, gc_full: 20us, gc_young: 5us, {}}}}}\n", cores,
                       slice, memory);
  }

  std::string_view time() { return one_of({"10ns", "100ns", "1us", "10us", "exp(300ns)", "exp(3us)", "exp(30us)"}); }

  std::string steps(std::uint64_t times) {
    std::vector<std::string> list;
    for (std::uint64_t left = 1 + random_.below(3); left > 0; --left) list.push_back(step(times));
    return fmt::format("[{}]", fmt::join(list, ", "));
  }

  std::string step(std::uint64_t times) {
    const std::uint64_t kind = random_.below(24);
    if (kind < 9 && held_.size() < 10 && !in_innermost_lock_) return sync(times);
    if (kind == 9 && !held_.empty() && !in_innermost_lock_) {
      return fmt::format("{{wait: 'o[{}]', timeout: {}}}", held_.back(), time());
    }
    if (kind == 10 && !held_.empty()) return fmt::format("{{{}: 'o[{}]'}}", one_of({"notify", "notify_all"}), held_.back());
    if (kind == 11) return fmt::format("{{hash: '{}[random]'}}", one_of({"o", "many"}));
    if (kind == 12) return fmt::format("{{sleep: {}}}", one_of({"1us", "exp(50us)", "300us"}));
    if (kind == 13) return std::string(one_of({"{gc: full}", "{gc: young}", "{print: 'o[random]'}"}));
    if (kind == 14) return "{new: many, class: A, count: 8}";
    if (kind == 15) return fmt::format("{{work: {}, poll: never}}", time());
    return fmt::format("{{work: {}}}", time());
  }

  std::string sync(std::uint64_t times) {
    if (random_.below(3) == 0) {
      acquisitions_ += times;
      in_innermost_lock_ = true;
      const std::string_view lock = one_of({"many[random]", "many[random]", "ideal"});
      std::string text = fmt::format("{{sync: '{}', do: {}}}", lock, steps(times));
      in_innermost_lock_ = false;
      return text;
    }
    // A lock that comes after all that are held, or the last of them again.
    const std::uint64_t lowest = held_.empty() ? 0 : held_.back();
    const std::uint64_t index = lowest + random_.below(objects_ - lowest);
    if (std::ranges::find(held_, index) == held_.end()) acquisitions_ += times;
    held_.push_back(index);
    std::string text = fmt::format("{{sync: 'o[{}]', do: {}}}", index, steps(times));
    held_.pop_back();
    return text;
  }

  std::uint64_t seed_;
  Random random_;
  std::uint64_t objects_;
  std::uint64_t acquisitions_ = 0;
  std::vector<std::uint64_t> held_;
  bool in_innermost_lock_ = false;
};

}  // namespace

GeneratedScenario generate_scenario(std::uint64_t seed) { return Generator(seed).generate(); }

}  // namespace locksim
