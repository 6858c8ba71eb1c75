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
    yaml += library_objects();
    yaml += "variables: {inside: 0, racy: 0}\nthreads:\n";
    const bool has_pool = random_.below(4) == 0;
    for (std::uint64_t number = 1 + random_.below(3); number > 0; --number)
      yaml += group(number, has_pool && (number == 1 || random_.below(2) == 0));
    if (!has_pool) return {yaml, acquisitions_};
    const std::string_view duration = one_of({"300us", "1ms", "5ms"});
    return {fmt::format("{}duration: {}\nwarmup: {}\n", yaml, duration, one_of({"0", "100us"})), std::nullopt};
  }

 private:
  std::string_view one_of(std::initializer_list<std::string_view> choices) {
    return choices.begin()[random_.below(choices.size())];
  }

  std::string group(std::uint64_t number, bool is_pool) {
    const std::uint64_t copies = 1 + random_.below(4);
    const std::uint64_t rounds = is_pool ? 1 : 1 + random_.below(25);
    const bool is_virtual = has_virtual_threads_ && random_.below(4) != 0;
    const std::string_view arrivals =
        is_pool ? one_of({"arrivals: 10us, ", "arrivals: exp(10us), ", "arrivals: exp(100us), "}) : "";
    return fmt::format("  t{}: {{count: {}, virtual: {}, {}do: [{{let: k = 0}}, {{repeat: {}, do: {}}}]}}\n", number,
                       copies, is_virtual, arrivals, rounds, steps(copies * rounds));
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
    if (version == "25")
      add(one_of({"", "", "-XX:+UseCompactObjectHeaders", "-XX:LockingMode=0", "-XX:LockingMode=1"}));
    const std::string_view spin = one_of({"adaptive", "adaptive", "adaptive", "adaptive", "fixed", "none", "textbook"});
    const std::string_view gc = one_of({"", "", "", ", gc: {every: 500us, pause: 10us}"});
    has_virtual_threads_ = (version == "21" || version == "25") && random_.below(2) == 0;
    return fmt::format("jvm: {{version: {}, flags: '{}', spin: {}{}}}\n", version, flags, spin, gc);
  }

  std::string machine() {
    const std::string_view cores = one_of({"1", "2", "2", "3", "4", "100"});
    const std::string_view slice = one_of({"4ms", "50us", "3us"});
    const std::string_view memory =
        one_of({"cas: 6.4ns", "cas: 10ns, pause: 10ns, spin_iteration: 10ns, thin_path: 20ns, monitor_path: 20ns",
                "cached_access: 1ns, interrupt: 2us, interrupt_interval: 20us",
                "cached_access: 200ns, cas: 400ns, cache_line_transfer: 2us, inflation: 4us"});
    const std::string_view limit = one_of({"none", "none", "none", "none", "0.01", "0.03"});
    // Spinners would take all carriers, and in plain mode a long slice is slow to spin through.
    may_spin_ = !has_virtual_threads_ && slice != "4ms";
    return fmt::format(
        "machine: {{cores: {}, cpu_limit: {}, costs: {{time_slice: {}, gc_full: 20us, gc_young: 5us, {}}}}}\n", cores,
        limit, slice, memory);
  }

  std::string library_objects() {
    const std::string_view fair = one_of({"false", "true"});
    const std::string_view classic =
        may_spin_ ? one_of({"TestAndSetLock", "TicketLock", "McsLock"}) : "HandwrittenLock, repaired: true";
    return fmt::format(
        "  ideal: {{lock: ideal}}\n  classic: {{lock: {1}}}\n  gate: {{lock: ReentrantLock, fair: {0}}}\n"
        "  ready: {{condition: gate}}\n  table: {{lock: ReentrantReadWriteLock, fair: {0}}}\n"
        "  permits: {{lock: Semaphore, permits: {2}, fair: {0}}}\n  items: {{queue: {2}, fair: {0}}}\n",
        fair, classic, 1 + random_.below(2));
  }

  std::string_view time() { return one_of({"10ns", "100ns", "1us", "10us", "exp(300ns)", "exp(3us)", "exp(30us)"}); }

  std::string steps(std::uint64_t times) {
    std::vector<std::string> list;
    for (std::uint64_t left = 1 + random_.below(3); left > 0; --left) list.push_back(step(times));
    return fmt::format("[{}]", fmt::join(list, ", "));
  }

  std::string step(std::uint64_t times) {
    const std::uint64_t kind = random_.below(uses_library_ ? 40 : 24);
    // A thread that waits for such a lock inside a monitor may pin the carrier that the lock's holder needs.
    if (kind >= 30 && may_take_library_lock()) return library_step(times);
    if (kind >= 27) return thread_step();
    if (kind >= 24 && blocks_ < 3) return control_step(times);
    if (kind < 9 && held_.size() < 10 && !in_innermost_lock_) return sync(times);
    if (kind == 9 && !held_.empty() && !in_innermost_lock_) {
      return fmt::format("{{wait: 'o[{}]', timeout: {}}}", held_.back(), time());
    }
    if (kind == 10 && !held_.empty())
      return fmt::format("{{{}: 'o[{}]'}}", one_of({"notify", "notify_all"}), held_.back());
    if (kind == 11) return fmt::format("{{hash: '{}[random]'}}", one_of({"o", "many"}));
    if (kind == 12) return fmt::format("{{sleep: {}}}", one_of({"1us", "exp(50us)", "300us"}));
    if (kind == 13) return std::string(one_of({"{gc: full}", "{gc: young}", "{print: 'o[random]'}"}));
    if (kind == 14) return "{new: many, class: A, count: 8}";
    if (kind == 15) return fmt::format("{{work: {}, poll: never}}", time());
    return fmt::format("{{work: {}}}", time());
  }

  // Of a lock that comes last in the order.
  std::string innermost_steps(std::uint64_t times) {
    acquisitions_ += times;
    in_innermost_lock_ = true;
    std::string text = steps(times);
    in_innermost_lock_ = false;
    return text;
  }

  // Branches are alike, so the acquisitions do not depend on which one runs.
  std::string control_step(std::uint64_t times) {
    ++blocks_;
    const std::string body = steps(times);
    --blocks_;
    switch (random_.below(4)) {
      case 0: return fmt::format("{{if: racy % 2 == 0, do: {0}, else: {0}}}", body);
      case 1: return fmt::format("{{choose: [{{weight: 3, do: {0}}}, {{do: {0}}}]}}", body);
      case 2:
        return fmt::format("{{let: n{0} = 0}}, {{while: n{0} == 0, do: [{{repeat: 1, do: {1}}}, {{let: n{0} = 1}}]}}",
                           blocks_, body);
      default: return fmt::format("{{measure: block, do: {}}}", body);
    }
  }

  std::string thread_step() {
    const std::uint64_t kind = random_.below(4);
    if (kind == 0 && interrupts_) return std::string(one_of({"{interrupt: t1}", "{let: k = interrupted}"}));
    if (kind == 1 && may_spin_)
      return std::string(one_of({"{while: inside != 0}", "{while: inside != 0, do: [yield]}"}));
    return std::string(one_of({"yield", "{park: , timeout: exp(20us)}", "{unpark: t1}", "{set: racy++}",
                               "{let: k = random(8)}", "{work: 'lognormal(1us, 1)'}"}));
  }

  bool may_take_library_lock() const { return !in_innermost_lock_ && (held_.empty() || !has_virtual_threads_); }

  std::string library_step(std::uint64_t times) {
    const std::uint64_t kind = random_.below(8);
    // An interrupt makes `put` give up, and then `take` would have nothing to wait for.
    if (kind == 0 && !interrupts_) {
      acquisitions_ += 2 * times;
      return fmt::format("{{put: items}}, {{work: {}}}, {{take: items}}", time());
    }
    const std::string body = innermost_steps(times);
    if (kind == 1) return fmt::format("{{acquire: permits}}, {{repeat: 1, do: {}}}, {{release: permits}}", body);
    if (kind == 2) {
      return fmt::format("{{try_lock: gate{1}, do: {0}, else: [{{lock: gate, do: {0}}}]}}", body,
                         one_of({"", ", timeout: 1us", ", timeout: exp(30us)"}));
    }
    if (kind <= 4) {
      return fmt::format("{{lock: gate, do: [{}, {{lock: gate, do: {}}}]}}",
                         one_of({"{await: ready, timeout: exp(30us)}", "{signal: ready}", "{signal_all: ready}",
                                 "{set: inside++}, {work: 1us}, {assert: inside == 1}, {set: inside--}"}),
                         body);
    }
    return fmt::format("{{{}, do: {}}}",
                       one_of({"read: table", "read: table", "write: table", "lock: permits", "lock: classic"}), body);
  }

  std::string sync(std::uint64_t times) {
    if (random_.below(3) == 0) {
      const std::string_view ideal = may_take_library_lock() ? "ideal" : "many[0]";
      const std::string_view lock = one_of({"many[random]", "many[zipf(1.1)]", "many[k]", ideal});
      return fmt::format("{{sync: '{}', do: {}}}", lock, innermost_steps(times));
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
  std::uint32_t blocks_ = 0;  // around this step, that are not locks
  bool in_innermost_lock_ = false;
  bool uses_library_ = random_.below(3) != 0;
  bool interrupts_ = random_.below(2) == 0;
  bool has_virtual_threads_ = false;
  bool may_spin_ = false;
};

}  // namespace

GeneratedScenario generate_scenario(std::uint64_t seed) { return Generator(seed).generate(); }

}  // namespace locksim
