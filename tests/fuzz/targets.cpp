#include "tests/fuzz/targets.hpp"

#include <array>
#include <filesystem>
#include <set>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>
#include <xxhash.h>

#include "reports/headers/mark_fields.hpp"
#include "reports/headers/pasted_marks.hpp"
#include "reports/text/phrases.hpp"
#include "reports/trace/trace.hpp"
#include "scenarios/loading/csv_column.hpp"
#include "scenarios/loading/expression_parser.hpp"
#include "scenarios/loading/values.hpp"
#include "studies/sweep/axis.hpp"
#include "tests/fuzz/brief_run.hpp"

namespace locksim {
namespace {

// Sealed, so that no input can have a file of the host read.
ScenarioSource fuzzed_source(const std::string& yaml) {
  ScenarioSource source{{"fuzz.yaml", yaml}};
  source.data_files->add({"times.csv", "id,latency\n1,2us\n2,5us\n"});
  source.data_files->seal();
  return source;
}

const std::string fuzzed_counter = R"(params: {n: 2}
objects: {o: }
threads: {t: {count: $n, do: [{repeat: 3, do: [{work: 1us}, {sync: o, do: [{work: 1us}, {print: o}]}]}]}}
)";

void fuzz_scenario(const std::string& text) { run_briefly(fuzzed_source(text)); }

void fuzz_expression(const std::string& text) {
  const Expression expression = loading::parse_expression(text, {}, {"id", "i"});
  try {
    expression.evaluate(std::to_array<std::int64_t>({-1, std::numeric_limits<std::int64_t>::min()}));
  } catch (const std::domain_error& error) {
    throw InputError(error.what());  // as the interpreter does
  }
}

void fuzz_time(const std::string& text) {
  ScenarioSource source = fuzzed_source(fuzzed_counter);
  source.settings.push_back("threads.t.do.0.do.0.work=" + text);
  run_briefly(source);
}

// The first word is the JDK's version.
void fuzz_flags(const std::string& text) {
  const std::size_t space = text.find(' ');
  ScenarioSource source = fuzzed_source(fuzzed_counter);
  source.settings = {"jvm.version=" + text.substr(0, space), "jvm.flags=" + text.substr(space + 1)};
  run_briefly(source);
}

// The checksum would stop every changed text, so it is made here.
void fuzz_trace(const std::string& text) {
  const std::string checksum = format_digest(XXH64(text.data(), text.size(), 0));
  const Trace trace = parse_trace(fmt::format("{}checksum {}\n", text, checksum), "trace.lst");
  const std::string written = format_trace(trace);
  if (format_trace(parse_trace(written, "trace.lst")) != written)
    throw std::logic_error("a trace reads back otherwise");
  run_briefly(trace.source, &trace);
}

// Its length picks the word size.
void fuzz_decode(const std::string& text) {
  for (const int version : jdk_versions) {
    JdkProfile jvm = jdk_profile(version);
    jvm.header.word_bits = text.size() % 2 == 0 ? 64 : 32;
    const MarkLayout layout = jvm.mark_layout();
    for (const MarkWord mark : read_pasted_marks(text, layout.word_bits)) explain_mark_fields(mark, layout);
  }
}

// The first line names the column.
void fuzz_csv(const std::string& text) {
  const std::size_t end = text.find('\n');
  const loading::Node column{.kind = loading::Node::Kind::scalar, .text = text.substr(0, end)};
  for (const Time time :
       loading::read_csv_times({"times.csv", text.substr(end + 1)}, end == 0 ? nullptr : &column, "us")) {
    if (time < 0 || time > time_limit) throw std::logic_error("a time is out of range");
  }
}

void fuzz_vary(const std::string& text) {
  const Axis axis = parse_axis(text);
  ScenarioSource source = fuzzed_source(fuzzed_counter);
  axis.apply(axis.values.size() - 1, source);
  load_scenario(source);
}

std::vector<std::string> scenario_samples() {
  std::set<std::filesystem::path> paths;
  for (const char* folder : {"/scenarios/examples", "/tests/protocols", "/tests/fuzz"}) {
    for (const auto& entry : std::filesystem::directory_iterator(std::string(LOCKSIM_SOURCE_DIR) + folder)) {
      if (entry.path().extension() == ".yaml") paths.insert(entry.path());
    }
  }
  std::vector<std::string> samples;
  for (const std::filesystem::path& path : paths) {
    std::istringstream lines(read_source_file(path).text);
    std::string& sample = samples.emplace_back();
    for (std::string line; std::getline(lines, line);) sample += line.starts_with('#') ? "" : line + '\n';
  }
  return samples;
}

std::string trace_sample(std::string_view records) {
  return fmt::format("locksim-trace 1\nmodel 1\nscenario \"s.yaml\" \"{}\"\n{}\nend 90 00000000000000ff 5000\n",
                     fuzzed_counter, records);
}

}  // namespace

bool FuzzTarget::accepts(const std::string& text) const try {
  read(text);
  return true;
} catch (const InputError&) {
  return false;
}

const std::vector<FuzzTarget>& fuzz_targets() {
  static const std::vector<FuzzTarget> targets{
      {"scenario", fuzz_scenario, scenario_samples()},
      {"expression",
       fuzz_expression,
       {"(id * 2 + i) % 1_000 / 7", "i < 0 || !true && id >= 3 ? ~0xff >>> i : -4L << id",
        "i - 1 != (5 & id ^ 2 | 8)"}},
      {"time",
       fuzz_time,
       {"1.5ms", "2.5e-3 s", "1_000\u00b5s", "exp(2us)", "uniform(1ps, 3ns)", "lognormal(1ms, 0.5)", "pareto(1us, 1.5)",
        "{measured: [1, 3us], unit: ms}", "{measured: times.csv, column: latency}"}},
      {"flags",
       fuzz_flags,
       {"1.8 -XX:BiasedLockingStartupDelay=0 -XX:BiasedLockingBulkRebiasThreshold=3 -Xmx4g -XX:-UseCompressedOops",
        "8u472 -XX:+UnlockExperimentalVMOptions -XX:SyncKnobs=SpinLimit=10:QMode=1 -Xint",
        "11 -XX:+UseParallelGC -XX:MaxTenuringThreshold=3 -XX:BiasedLockingDecayTime=500 '-Dname=a b'",
        "17.0.15 -XX:+UseBiasedLocking -XX:+UnlockDiagnosticVMOptions -XX:GuaranteedAsyncDeflationInterval=1",
        "21 -XX:+UnlockExperimentalVMOptions -XX:LockingMode=2 -XX:-EliminateLocks -XX:ObjectAlignmentInBytes=16",
        "25 -XX:+UseCompactObjectHeaders -XX:+UseG1GC -XX:LoopStripMiningIter=100 -XX:TieredStopAtLevel=1"}},
      {"trace",
       fuzz_trace,
       {trace_sample("machine \"m.yaml\" \"cores: 2\"\nsetting \"n=3\"\nflag \"-Xint\"\ncheckpoint 1 0abc 0 1 3"),
        trace_sample("data \"times.csv\" \"1us\"\nschedule 2  1 4 2  2 7 1")}},
      {"decode",
       fuzz_decode,
       {"0x00007f79f0009905", "1a95d805", "05 d8 95 1a",
        "0 4 (object header) 05 d8 95 1a (00000101)\n4 4 (object header) 00 7f 00 00 (00000000)\n",
        "0 8 (object header: mark) 0x0000000000000005 (biasable; age: 0)\n"}},
      {"csv",
       fuzz_csv,
       {"\n1\n2.5ms\n", "latency\nid;\"latency\"\r\n\"a \"\"b\"\"\";1.5e-3\r\n;\r\n", "2\n1,2\n3,4\n"}},
      {"vary",
       fuzz_vary,
       {"n=1..8,16..64:x2", "machine.costs.cas=250ns..1us:250ns", "XX:UseBiasedLocking=true,false",
        "objects.o={lock: ReentrantLock, fair: true},{class: A}", "threads.t.do.0.do.0.work=1us,uniform(1us, 3us)"}},
  };
  return targets;
}

}  // namespace locksim
