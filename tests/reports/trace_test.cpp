#include "reports/trace/trace.hpp"

#include <gtest/gtest.h>

#include "reports/trace/recorder.hpp"
#include "tests/reports/staged_run.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

Trace trace_with_every_byte() {
  std::string bytes = "\nchecksum 0\nend 1 2 3\n";
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  return {.model = 7,
          .source = {{"my \"file\".yaml", bytes}, SourceFile{"m.yaml", ""}, {"n=1", "name=a b"}, {"-Xint"}},
          .checkpoints = {{1, ~0ULL, {time_limit, no_thread, 0}}, {9, 2, {3, 4, 5}}},
          .end = {10, 0xabc, 12}};
}

TEST(Trace, KeepsEveryByte) {
  const Trace written = trace_with_every_byte();
  const Trace read = parse_trace(format_trace(written), "t");
  EXPECT_EQ(read.source.scenario.text, written.source.scenario.text);
  EXPECT_EQ(read.source.settings, written.source.settings);
  EXPECT_EQ(read.end, written.end);
  EXPECT_EQ(format_trace(read), format_trace(written));
}

TEST(Trace, IsRefusedWhenCutShortOrChangedAnywhere) {
  const std::string text = format_trace(trace_with_every_byte());
  for (std::size_t at = 0; at < text.size(); ++at) {
    std::string changed = text;
    changed[at] ^= 1;
    EXPECT_TRUE(says(refusal_of([&] { parse_trace(changed, "t"); }), "damaged")) << at;
    EXPECT_TRUE(says(refusal_of([&] { parse_trace(text.substr(0, at), "t"); }), "damaged")) << at;
  }
  EXPECT_TRUE(says(refusal_of([&] { parse_trace(text + '\n', "t"); }), "damaged"));
}

TEST(Trace, IsRefusedWithCheckpointsOutOfOrder) {
  Trace trace = trace_with_every_byte();
  std::swap(trace.checkpoints[0], trace.checkpoints[1]);
  EXPECT_TRUE(says(refusal_of([&] { parse_trace(format_trace(trace), "t"); }), "malformed"));
}

TEST(Trace, StaysSmallAndHoldsNoFolder) {
  StagedRun run;
  run.source.scenario = {"/home/user/private/a.yaml", "threads: {}"};
  const auto report = start_trace(run.observed(), run.out);
  for (Time time = 0; time < 200'000; ++time) run.events.emit(Unparked{{time, 0, 1}, 1});
  const Trace trace = parse_trace(run.finish(*report), "t");
  EXPECT_EQ(trace.source.scenario.name, "a.yaml");
  EXPECT_EQ(trace.checkpoints.at(31).events, 32);
  EXPECT_GT(trace.checkpoints.back().events, 180'000);
  EXPECT_LT(trace.checkpoints.size(), 200);
}

}  // namespace
}  // namespace locksim
