#include <istream>
#include <ostream>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/scenario_options.hpp"
#include "reports/headers/mark_fields.hpp"
#include "reports/headers/pasted_marks.hpp"

namespace locksim {
namespace {

// The loader knows how versions are spelled and which JVMs exist, so it is given a scenario that only names one.
Scenario scenario_for_decoding(const Arguments& arguments) {
  return load_scenario(
      {.scenario = {"decode", "threads: {main: {do: [work: 1ns]}}"},
       .settings = {"jvm.version=" + arguments.value("--jdk", "8"), "jvm.bits=" + arguments.value("--bits", "64")},
       .jvm_flags = arguments.jvm_flags});
}

std::string text_to_decode(const Arguments& arguments, const Console& console) {
  if (arguments.value("WORD", "-") != "-") return fmt::to_string(fmt::join(arguments.values("WORD"), " "));
  if (console.in_is_terminal) console.info("paste mark words or JOL's output, and end with Ctrl-D");
  constexpr std::streamsize limit = std::streamsize{1} << 20;
  std::string text(limit + 1, '\0');
  if (console.in.read(text.data(), limit + 1)) throw InputError("the input is over 1 MiB; decode it in parts");
  text.resize(console.in.gcount());
  return text;
}

ExitStatus decode_words(const Arguments& arguments, const Console& console) {
  const Scenario scenario = scenario_for_decoding(arguments);
  log_flag_notes(scenario.flag_notes, console);
  const MarkLayout layout = scenario.jvm.mark_layout();
  const std::vector<MarkWord> marks = read_pasted_marks(text_to_decode(arguments, console), layout.word_bits);
  console.out << fmt::format("As {}-bit JDK {} reads it:\n", layout.word_bits, scenario.jvm.version);
  for (const MarkWord mark : marks) console.out << '\n' << explain_mark_fields(mark, layout);
  return ExitStatus::done;
}

}  // namespace

Command decode_command() {
  using enum Option::Takes;
  return {.name = "decode",
          .summary = "Explain a mark word, given in hex or as JOL prints it",
          .example = "locksim decode 0x00007f79f0009905 --jdk 11",
          .options = {{"WORD", values, "...", "Words in hex, or JOL's output; without any, the standard input is read"},
                      {"--jdk", value, "N", "The JDK that it came from: 8 (the default), 11, 17, 21 or 25", false,
                       jdk_choices()},
                      {"--bits", value, "N", "That JVM's word size: 64 (the default) or 32", false, {"32", "64"}}},
          .takes_jvm_flags = true,
          .run = decode_words};
}

}  // namespace locksim
