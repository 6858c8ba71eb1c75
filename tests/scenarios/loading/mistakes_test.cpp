#include <fmt/core.h>
#include <gtest/gtest.h>

#include "scenarios/loading/load.hpp"
#include "tests/simulation.hpp"

namespace locksim {
namespace {

struct LoadMistake {
  std::string yaml;
  std::string place;  // what the message has before its cause
  std::string cause;
  std::vector<std::string> settings{};
};

void expect_refusals(const std::vector<LoadMistake>& mistakes) {
  for (const LoadMistake& mistake : mistakes) {
    std::string message = "accepted";
    try {
      load_scenario({.scenario = {"s", mistake.yaml}, .settings = mistake.settings});
    } catch (const InputError& error) {
      message = error.what();
    }
    EXPECT_TRUE(message.starts_with(mistake.place + ": ") && message.find(mistake.cause) != std::string::npos)
        << mistake.yaml.substr(0, 300) << "\nwanted: " << mistake.place << ": " << mistake.cause
        << "\ngot: " << message;
  }
}

// The step is on line 5.
std::string file_with_step(const std::string& step) {
  return "objects: {one: , many: {count: 3}, gate: {lock: ideal}}\nthreads:\n  t:\n    do:\n      - " + step + "\n";
}

// The keys begin on line 1.
std::string file_with_keys(const std::string& keys) { return keys + "\nthreads: {t: {do: [work: 1ns]}}\n"; }

std::string copies_of(const std::string& text, int count) {
  std::string all;
  for (int i = 0; i < count; ++i) all += text;
  return all;
}

TEST(LoadMistakes, InSteps) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"snyc: one", "did you mean \"sync\""},
      {"{print: one, lable: x}", "did you mean \"label\""},
      {"{work: 1ns, work: 2ns}", "repeated key"},
      {"{work: 1ns, Poll: 1us, poll: 2us}", "repeated key"},
      {"{work: 1ns, sleep: 2ns}", "two steps"},
      {"do: [work: 1ns]", "remove its \"-\""},
      {"work:1ns", "space after the colon"},
      {"work: 200", "has no unit"},
      {"work: 2 sec", "unknown unit \"sec\""},
      {"work: -1ns", "negative"},
      {"work: normal(1us)", "not a distribution"},
      {"work: uniform(3us, 1us)", "reversed"},
      {"{work: uniform(1us, 3us)}", "in quotes"},
      {"{work: 1us, poll: 0}", "longer than 0"},
      {"work: $hold", "undefined param \"hold\""},
      {"sync: mnay[0]", "did you mean \"many\""},
      {"sync: many[3]", "index 3 is out of range"},
      {"sync: many[-1]", "index -1 is out of range"},
      {"{for: i in 0..3, do: [sync: 'many[i]']}", "index 3 is out of range"},
      {"sync: many[j]", "undefined name \"j\""},
      {"sync: many[1 +]", "expected a number"},
      {"sync: many", "needs an index"},
      {"sync: one[0]", "takes no index"},
      {"{print: many[0]}", "needs quotes"},
      {"wait: one", "IllegalMonitorStateException"},
      {"{sync: 'many[0]', do: [notify: one]}", "IllegalMonitorStateException"},
      {"lock: one", "take it with `sync`"},
      {"hash: gate", "ideal lock"},
      {"new: gate", "ideal lock"},
      {"{new: one, count: 2}", "single object"},
      {"{new: x, length: 2}", "only an array"},
      {"{repeat: 2, do: [sync: x, new: x]}", "before its `new`"},
      {"{repeat: forever, do: [work: 1ns]}", "`duration`"},
      {"repeat: 3", "has no steps"},
      {"{for: 0..3, do: []}", "NAME in FIRST..LAST"},
      {"{for: id in 0..3, do: []}", "another name"},
      {"set: n = 1", "undefined variable \"n\""},
      {"let: n == 1", "not an assignment"},
      {"let: n = n + 1", "undefined name \"n\""},
      {"let: n = zipf(1.1)", "zipf(EXPONENT, N)"},
      {"let: n = random(0)", "at least 1"},
      {"{for: i in 0..3, do: [let: i = 1]}", "loop's variable"},
      {"if: id == 0", "has no steps"},
      {"while: true", "`duration`"},
      {"choose: [{weight: 0}]", "above 0"},
      {"call: helper", "undefined routine"},
      {"read: gate", "needs a ReentrantReadWriteLock"},
      {"try_lock: gate", "needs a ReentrantLock"},
      {"put: one", "needs a queue"},
      {"park: 1ms", "`timeout`"},
      {"start: u", "undefined thread"},
      {"join: t[0]", "takes no index"},
      {"gc: old", "full, young"},
      {"{print: one, expect: {state: baised}}", "did you mean \"biased\""},
      {"{print: one, expect: {biased_to: main}}", "undefined thread"},
      {"{print: one, expect: {epoch: 4}}", "limit of 3"},
      {"{print: one, label: caf\xe9}", "UTF-8"},
  };
  for (const auto& [step, cause] : cases) expect_refusals({{file_with_step(step), "s:5", cause}});
}

TEST(LoadMistakes, InTheRestOfTheFile) {
  expect_refusals({
      {"# nothing\n", "s", "empty"},
      {"# one\rthreads: {}\r", "s", "CR alone"},
      {file_with_keys("```yaml"), "s:1", "Markdown"},
      {file_with_keys("seed:\u00a01"), "s:1", "no-break space"},
      {file_with_keys("seed\uff1a1"), "s:1", "full-width colon"},
      {"seed: 1", "s:1", "no `threads`"},
      {"threads: {t: {count: 0, do: []}}", "s:1", "at least one"},
      {"threads:\n\tt:\n\t\tdo: []\n", "s:2", "tab"},
      {file_with_keys("seed: 1\n---"), "s:3", "second YAML document"},
      {file_with_keys("seed: 1\nseed: 2"), "s:2", "line 1 has it too"},
      {file_with_keys("duraton: 1s"), "s:1", "did you mean \"duration\""},
      {file_with_keys("duration: 1s\nwarmup: 1000ms"), "s:2", "nothing of the `duration`"},
      {file_with_keys("jvm: {version: 9}"), "s:1", "8, 11, 17, 21, 25"},
      {file_with_keys("jvm: {spin_tries: 3}"), "s:1", "spin: fixed"},
      {file_with_keys("jvm: {version: 25, bits: 32, flags: -XX:+UseCompactObjectHeaders}"), "s:1", "64-bit"},
      {file_with_keys("jvm:\n  flags:\n    - -Xint\n    - -XX:+UseBiasedLockng"), "s:4", "UseBiasedLocking"},
      {file_with_keys("machine: {cores: 1.5}"), "s:1", "whole number"},
      {file_with_keys("machine: {costs: {cas: 0}}"), "s:1", "longer than 0"},
      {file_with_keys("x-loop: &a [*a]"), "s:1", "inside the value"},
      {file_with_keys("machine: {cpu_limit: 500m}"), "s:1", "number of cores"},
      {file_with_keys("jvm: {gc: {every: 1ms, pause: 2ms}}"), "s:1", "shorter than `every`"},
      {file_with_keys("objects: {l: {lock: ReentrantLok}}"), "s:1", "did you mean \"ReentrantLock\""},
      {file_with_keys("objects: {l: {lock: TicketLock, fair: true}}"), "s:1", "unknown key \"fair\""},
      {file_with_keys("objects: {c: {condition: o}, o: }"), "s:1", "needs a ReentrantLock"},
      {"objects: {c: {condition: l}, l: {lock: ReentrantLock}}\nthreads: {t: {do: [await: c]}}", "s:2", "`lock: l`"},
      {"threads: {t: {virtual: true, do: []}}", "s:1", "21 or 25"},
      {"threads: {t: {arrivals: 1ms, do: []}}", "s:1", "`duration`"},
      {"routines: {a: [call: b], b: [call: a]}\nthreads: {t: {do: [call: a]}}", "s:1", "calling itself"},
      {"routines: {a: {params: {x: }, do: []}}\nthreads: {t: {do: [call: a]}}", "s:2", "needs a value for \"x\""},
  });
}

TEST(LoadMistakes, InSettingsAreLaidToTheCommandLine) {
  const std::string yaml = file_with_keys("params: {cores: 2}\nmachine: {cores: $cores}");
  expect_refusals({
      {yaml, "command line", "KEY=VALUE", {"cores"}},
      {yaml, "command line", "did you mean \"cores\"", {"core=1"}},
      {yaml, "command line", "did you mean \"cores\"", {"machine.core=1"}},
      {yaml, "command line", "no \"u\" in `threads`", {"threads.u.count=1"}},
      {yaml, "command line", "no \"o\" in `objects`", {"objects.o.count=1"}},
      {yaml, "command line", "has no item", {"threads.t.do.1.work=1ns"}},
      {yaml, "command line", "\"duration=5\"", {"duration=5"}},
      {yaml, "s:2", "from the command line", {"cores=0"}},
  });
}

TEST(LoadMistakes, PastALimit) {
  std::string aliases = "x-all: [&a0 " + std::string(1000, 'x');
  std::string params = "params: {p0: " + std::string(1000, 'x');
  for (int i = 1; i < 40; ++i) {
    aliases += fmt::format(", &a{0} [*a{1}, *a{1}]", i, i - 1);
    params += fmt::format(", p{0}: $p{1} $p{1}", i, i - 1);
  }
  expect_refusals({
      {std::string(3 << 20, '#'), "s", "2 MiB"},
      {aliases + "]", "s:1", "16 MiB"},
      {file_with_keys(params + "}"), "s:1", "16 MiB"},
      {std::string(5000, '['), "s:1", "200 levels"},
      {"seed: 1\nname: " + std::string(2'000'000, '{'), "s:2", "200 levels"},
      {file_with_step(copies_of("{sync: one, do: [", 65) + copies_of("]}", 65)), "s:5", "64 levels"},
      {file_with_step("sync: many[" + std::string(5000, '(') + "]"), "s:5", "limit of 200"},
      {file_with_step("sleep: 2592001s"), "s:5", "30 days"},
      {file_with_step("sleep: " + std::string(100, '9') + "s"), "s:5", "30 days"},
      {"threads: {a: {count: 1000000, do: []},\n b: {do: []}}", "s:2", "1,000,000 threads"},
      {"threads: {a: {count: 1000, do: [{new: o, count: 10001}]}}", "s:1", "10,000,000 objects"},
      {file_with_keys("machine: {cores: 1000001}"), "s:1", "1,000,000"},
  });
}

TEST(LoadMistakes, AFileThatCannotBeRead) {
  EXPECT_THROW(read_source_file(LOCKSIM_SOURCE_DIR "/no-such-file.yaml"), InputError);
  EXPECT_THROW(read_source_file(LOCKSIM_SOURCE_DIR), InputError);
}

}  // namespace
}  // namespace locksim
