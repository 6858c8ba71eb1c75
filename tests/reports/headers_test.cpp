#include <gtest/gtest.h>

#include "reports/headers/mark_fields.hpp"
#include "reports/headers/object_dump.hpp"
#include "reports/headers/object_layout.hpp"
#include "reports/headers/pasted_marks.hpp"
#include "tests/reports/staged_run.hpp"
#include "tests/reports/text_checks.hpp"

namespace locksim {
namespace {

// "SIZE" of an Object, and then "BASE/SIZE" of a byte[3], an int[3], a long[3] and an Object[3].
std::string layout_digest(const HeaderRules& rules) {
  std::string text = std::to_string(object_layout({"Object"}, rules).back().end());
  for (const char* type : {"byte[]", "int[]", "long[]", "Object[]"}) {
    const std::vector<ObjectPart> parts = object_layout({type, 3}, rules);
    const ObjectPart& elements = *std::ranges::find(parts, ObjectPart::Kind::elements, &ObjectPart::kind);
    text += ' ' + std::to_string(elements.offset) + '/' + std::to_string(parts.back().end());
  }
  return text;
}

// From Unsafe.arrayBaseOffset and the bytes that a thread allocates, on the JDK and with the flag named.
TEST(ObjectLayout, MatchesRealJvms) {
  const std::vector<std::pair<HeaderRules, std::string_view>> cases{
      {jdk_profile(8).header, "16 16/24 16/32 16/40 16/32"},
      {jdk_profile(25).header, "16 16/24 16/32 16/40 16/32"},
      // 8, -XX:-UseCompressedOops
      {{.compressed_class_pointers = false, .compressed_oops = false}, "16 24/32 24/40 24/48 24/48"},
      // 11, -XX:ObjectAlignmentInBytes=32
      {{.object_alignment = 32}, "32 16/32 16/32 16/64 16/32"},
      // 21, -XX:-UseCompressedClassPointers
      {{.compressed_class_pointers = false}, "16 24/32 24/40 24/48 24/40"},
      // 21, -XX:-UseCompressedOops
      {{.compressed_oops = false}, "16 16/24 16/32 16/40 16/40"},
      // 25, -XX:-UseCompressedClassPointers
      {{.compressed_class_pointers = false, .array_elements_word_aligned = false}, "16 20/24 20/32 24/48 20/32"},
      // 25, -XX:+UseCompactObjectHeaders
      {{.compact = true, .array_elements_word_aligned = false}, "8 12/16 12/24 16/40 12/24"},
  };
  for (const auto& [rules, expected] : cases) EXPECT_EQ(layout_digest(rules), expected);
}

// Two 4-byte words and the length; only 8-byte elements need a gap.
TEST(ObjectLayout, With32Bits) { EXPECT_EQ(layout_digest({.word_bits = 32}), "8 12/16 12/24 16/40 12/24"); }

TEST(ObjectDump, ShowsTheLowestByteFirstAndCanBeDecodedAgain) {
  StagedRun run;
  run.scenario.classes.push_back({"int[]", 258});
  const MarkWord mark(0x7f79'1a95'd805);
  const std::string dump = dump_object(run.scenario, 1, mark);
  EXPECT_TRUE(says(dump, " 0     4  (object header)  05 d8 95 1a (00000101 11011000 10010101 00011010)"));
  EXPECT_TRUE(says(dump, " 4     4  (object header)  79 7f 00 00"));
  EXPECT_TRUE(says(dump, "12     4  (object header)  02 01 00 00"));
  EXPECT_TRUE(says(dump, "Instance size: 1048 bytes"));
  EXPECT_EQ(read_pasted_marks(dump, 64), std::vector{mark});
}

constexpr std::string_view old_jol = R"(demo.User object internals:
 OFFSET  SIZE   TYPE DESCRIPTION       VALUE
      0     4        (object header)   05 e1 95 1a (00000101 11100001 10010101 00011010) (446030085)
      4     4        (object header)   79 7f 00 00 (01111001 01111111 00000000 00000000) (32633)
      8     4        (object header)   43 c1 00 20 (01000011 11000001 00000000 00100000) (536920387)
     12     4        (loss due to the next object alignment)
)";
constexpr std::string_view new_jol = R"(OFF  SZ   TYPE DESCRIPTION               VALUE
  0   8        (object header: mark)     0x0000004a57479501 (hash: 0x4a574795; age: 0)
  8   4        (object header: class)    0xf80001e5
)";

TEST(PastedMarks, AreReadInEveryForm) {
  struct Case {
    std::string text;
    int bits;
    std::vector<std::uint64_t> words;
  };
  const std::vector<Case> cases{
      {"0x5 1A95D805\n0XFFFFFFFFFFFFFFFF", 64, {5, 0x1a95d805, ~0ULL}},
      {"\ufeff0x5, 0x1a95_d805L", 64, {5, 0x1a95d805}},
      {"05 d8 95 1a", 64, {0x1a95d805}},
      {std::string(old_jol), 64, {0x7f79'1a95e105}},
      {std::string(old_jol), 32, {0x1a95e105}},
      {std::string(new_jol) + std::string(old_jol), 64, {0x4a57479501, 0x7f79'1a95e105}},
      {"0\u00a0\u00a04 (object header: mark) 0x00000009\r\n", 32, {9}},
  };
  for (const auto& [text, bits, words] : cases) {
    EXPECT_EQ(read_pasted_marks(text, bits), std::vector<MarkWord>(words.begin(), words.end())) << text;
  }
}

TEST(PastedMarks, AreRefusedWithAWayOut) {
  const std::vector<std::tuple<std::string_view, int, std::string_view>> cases{
      {" \n", 64, "no mark word"},
      {{"\xff\xfe"
        "5\0",
        4},
       64,
       "save it as UTF-8"},
      {"0x", 64, "is not a mark word"},
      {"0x10000000000000005", 64, "up to 16 hex digits"},
      {"0x100000005", 32, "leave out --bits 32"},
      {new_jol, 32, "give --bits 64"},
      {"0 4 (object header) 05 00 00 00", 64, "offsets 0 and 4"},
      {"0 4 (object header) 05 00", 32, "cut short"},
  };
  for (const auto& entry : cases) {
    const auto read = [&] { read_pasted_marks(std::get<0>(entry), std::get<1>(entry)); };
    EXPECT_TRUE(says(refusal_of(read), std::get<2>(entry)));
  }
}

TEST(PastedMarks, CutShortAnywhereNeverGiveAWrongWord) {
  for (std::size_t size = old_jol.find("(object"); size < old_jol.size(); ++size) {
    refusal_of([&] { EXPECT_EQ(read_pasted_marks(old_jol.substr(0, size), 64).front().bits(), 0x7f79'1a95e105); });
  }
}

TEST(MarkFields, CoverTheWord) {
  EXPECT_EQ(explain_mark_fields(MarkWord(0x1a95'e10d), jdk_profile(8).mark_layout()),
            R"(0x000000001a95e10d biased to thread 0x1a95e000, epoch 1, age 1
   bits  field     value       binary
  63-10  thread    0x1a95e000  000000000000000000000000000000000001101010010101111000
    9-8  epoch     1           01
      7  unused                0
    6-3  age       1           0001
      2  biasable  yes         1
    1-0  tag       biased      01
  That thread enters without an atomic instruction. The word does not say whether it is inside.
)");
}

TEST(MarkFields, WarnOfAWordFromAnotherJdk) {
  EXPECT_TRUE(says(explain_mark_fields(MarkWord::biasable(), jdk_profile(21).mark_layout()), "check the JDK"));
}

}  // namespace
}  // namespace locksim
