#include "studies/jvm/translation/java_text.hpp"

#include <cctype>
#include <iterator>
#include <sstream>

#include "reports/text/printable.hpp"

namespace locksim {
namespace {

constexpr const char* unavailable_java_names =
    // Java's own
    "abstract assert boolean break byte case catch char class const continue default do double else enum extends false "
    "final finally float for goto if implements import instanceof int interface long native new null package permits "
    "private protected public record return sealed short static strictfp super switch synchronized this throw throws "
    "transient true try var void volatile while yield "
    // those that the program refers to
    "ArrayBlockingQueue Arrays AtomicLong Condition Draw FOREVER Harness InterruptedException MS Object Observer "
    "PLATFORM "
    "Padded ReentrantLock ReentrantReadWriteLock S Scenario Semaphore Steps Stopwatch String System Thread US args "
    "each id java latencyCount stopwatch";

}  // namespace

std::string java_string(std::string_view text) {
  constexpr std::size_t longest = 300;
  std::string literal = "\"";
  // Doubling each backslash also disarms \u, which javac reads before all else, even in comments.
  for (const char c : printable(text.substr(0, longest))) {
    if (c == '"' || c == '\\') literal += '\\';
    literal += c;
  }
  return literal + '"';
}

JavaNames::JavaNames() {
  std::istringstream words(unavailable_java_names);
  taken_.insert(std::istream_iterator<std::string>(words), {});
}

std::string JavaNames::claim(std::string_view wanted) {
  constexpr std::size_t longest = 60;
  std::string stem;
  for (const unsigned char c : wanted.substr(0, longest)) {
    if (std::isalnum(c) != 0) {
      stem += static_cast<char>(c);
    } else if (!stem.empty() && !stem.ends_with('_')) {
      stem += '_';
    }
  }
  if (stem.empty() || std::isdigit(stem.front()) != 0) stem.insert(0, "name");
  std::string name = stem;
  for (int& number = last_numbers_.emplace(stem, 1).first->second; !taken_.insert(name).second;) {
    name = stem + std::to_string(++number);
  }
  return name;
}

std::string java_time(Time time) {
  for (const auto& [unit, name] : {std::pair{1_s, "S"}, {1_ms, "MS"}, {1_us, "US"}}) {
    const Time count = time / unit;
    if (count > 0 && count <= 1'000'000 && time % unit == 0) return fmt::format("{} * {}", count, name);
  }
  return fmt::format("{}L", whole_ns(time));
}

std::string java_double(Fixed number) { return fmt::format("{:.9g}", static_cast<double>(number) / fixed_one); }

}  // namespace locksim
