#include <algorithm>
#include <filesystem>
#include <ostream>
#include <span>

#include <fmt/core.h>

#include "cli/command.hpp"
#include "reports/files/output_file.hpp"
#include "reports/text/phrases.hpp"
#include "reports/text/printable.hpp"
#include "reports/text/table.hpp"
#include "support/embedded_file.hpp"
#include "support/input_error.hpp"
#include "support/suggestion.hpp"

namespace locksim {

std::span<const EmbeddedFile> example_files();

namespace {

// Of "06-bulk-rebias.yaml", these are "06-bulk-rebias", "06" and "bulk-rebias".
std::string_view example_stem(const EmbeddedFile& file) { return file.name.substr(0, file.name.rfind('.')); }
std::string_view example_number(const EmbeddedFile& file) { return file.name.substr(0, file.name.find('-')); }
std::string_view example_title(const EmbeddedFile& file) { return example_stem(file).substr(file.name.find('-') + 1); }

const EmbeddedFile& find_example(const std::string& typed) {
  std::vector<std::string_view> spellings;
  for (const EmbeddedFile& file : example_files()) {
    const auto own = {file.name, example_stem(file), example_number(file), example_title(file)};
    if (std::ranges::count(own, typed) != 0 || example_number(file) == '0' + typed) return file;
    spellings.insert(spellings.end(), {example_stem(file), example_title(file)});
  }
  const auto nearest = nearest_word(typed, spellings);
  throw InputError(
      fmt::format("there is no example '{}'; {}", typed,
                  nearest ? fmt::format("did you mean '{}'?", *nearest) : "`locksim examples` lists them"));
}

void list_examples(std::ostream& out) {
  Table table({{"example", Table::Align::left}, {"what it shows", Table::Align::left}});
  for (const EmbeddedFile& file : example_files()) {
    std::string_view first_line = file.text.substr(0, file.text.find('\n'));
    first_line.remove_prefix(first_line.find_first_not_of("# "));
    table.add({std::string(example_stem(file)), std::string(first_line)});
  }
  out << table.text() << "\n`locksim examples NUMBER` prints one, and `locksim examples --out DIR` copies them all.\n";
}

void copy_examples(std::span<const EmbeddedFile> files, const std::filesystem::path& folder, const Console& console) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(fmt::format("cannot make the folder '{}': {}", folder.string(), error.message()));

  std::uint64_t copied = 0;
  for (const EmbeddedFile& file : files) {
    const std::string path = folder / file.name;
    if (std::filesystem::exists(std::filesystem::symlink_status(path, error))) continue;
    OutputFile copy(path, path);
    try {
      copy.stream() << file.text;
      copy.close();
    } catch (const InputError&) {
      std::filesystem::remove(path, error);  // the next call would keep it, cut short
      throw;
    }
    ++copied;
  }
  console.out << fmt::format("Copied {} to {}", counted(copied, "example"), printable(folder.string()));
  if (copied != files.size()) console.out << fmt::format("; kept {} already there", files.size() - copied);
  console.out << '\n';
}

ExitStatus offer_examples(const Arguments& arguments, const Console& console) {
  const std::span<const EmbeddedFile> chosen =
      arguments.has("NAME") ? std::span(&find_example(arguments.value("NAME")), 1) : example_files();
  if (arguments.has("--out")) {
    copy_examples(chosen, arguments.value("--out"), console);
  } else if (arguments.has("NAME")) {
    console.out << chosen.front().text;
  } else {
    list_examples(console.out);
  }
  return ExitStatus::done;
}

}  // namespace

Command examples_command() {
  using enum Option::Takes;
  std::vector<std::string> titles(example_files().size());
  std::ranges::transform(example_files(), titles.begin(), example_title);
  return {.name = "examples",
          .summary = "List the example scenarios, print one, or copy them to a folder",
          .example = "locksim examples bulk-rebias > mine.yaml",
          .options = {{"NAME", value, "", "An example's number or name", false, titles},
                      {"--out", value, "DIR", "Copy that example, or all, into this folder; no file is replaced"}},
          .run = offer_examples};
}

}  // namespace locksim
