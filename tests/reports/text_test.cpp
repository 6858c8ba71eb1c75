#include <limits>
#include <sstream>

#include <gtest/gtest.h>

#include "reports/text/csv_writer.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "reports/text/table.hpp"

namespace locksim {
namespace {

TEST(Printable, EscapesWhatATerminalWouldActOnAndKeepsOtherText) {
  EXPECT_EQ(printable("a\x1b[2Jb\r\n\x7f"), R"(a\x1b[2Jb\x0d\x0a\x7f)");
  EXPECT_EQ(printable("\xc2\x9b"), R"(\xc2\x9b)");          // CSI, as one character
  EXPECT_EQ(printable("\xe2\x80\xa8"), R"(\xe2\x80\xa8)");  // line separator
  EXPECT_EQ(printable("\xff-\xe9-\xe9\x94"), R"(\xff-\xe9-\xe9\x94)");
  EXPECT_EQ(printable("偏向锁 é \\ 'x'"), "偏向锁 é \\ 'x'");
}

TEST(Phrases, OrdinalsAndShares) {
  std::string ordinals;
  for (const int number : {1, 2, 3, 4, 11, 12, 13, 20, 21, 112}) ordinals += ordinal(number) + ' ';
  EXPECT_EQ(ordinals, "1st 2nd 3rd 4th 11th 12th 13th 20th 21st 112th ");
  EXPECT_EQ(format_share(0, 0), "0%");
  EXPECT_EQ(format_share(1, 8), "12.5%");
  EXPECT_EQ(format_share(1, 1e6), "<0.1%");
  EXPECT_EQ(format_share(1e6 - 1, 1e6), ">99.9%");
  EXPECT_EQ(format_moment(5_s + 12_us + 999_ps), "5.000012000 s");
}

TEST(Table, AlignsWideCharactersAndDropsAnEmptyColumn) {
  Table table({{"lock", Table::Align::left}, {"unused"}, {"n"}});
  table.add({"偏向锁", "", "7"});
  table.add({"a", "", "100"});
  EXPECT_EQ(table.text(),
            "lock      n\n"
            "偏向锁    7\n"
            "a       100\n");
}

TEST(Csv, QuotesTextAndDisarmsFormulas) {
  const std::vector<std::pair<std::string_view, std::string_view>> cases{
      {"", ""},
      {"users[0]", "users[0]"},
      {"a=b", "a=b"},
      {"a,b", R"("a,b")"},
      {R"(say "hi")", R"("say ""hi""")"},
      {"two\nlines", "\"two\nlines\""},
      {"=1+1", "'=1+1"},
      {"+1", "'+1"},
      {"-x", "'-x"},
      {"\t=1", "'\t=1"},
      {"@SUM(1,2)", R"x("'@SUM(1,2)")x"},
  };
  for (const auto& [text, field] : cases) EXPECT_EQ(CsvText(text).encoded(), field);
}

TEST(Csv, RowsSurviveTheEndOfTheBuffer) {
  std::ostringstream out;
  CsvWriter csv(out);
  std::string expected;
  for (std::size_t length = 0; length < 300'000; length += length / 8 + 1) {
    csv.row(std::string(length, 'x'), std::numeric_limits<std::int64_t>::min(), "");
    expected += std::string(length, 'x') + ",-9223372036854775808,\n";
  }
  csv.flush();
  EXPECT_TRUE(out.str() == expected);
}

}  // namespace
}  // namespace locksim
