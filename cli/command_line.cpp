// The only file that includes CLI11, which is slow to compile.
#include "cli/command_line.hpp"

#include <algorithm>
#include <exception>
#include <iterator>
#include <new>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/core.h>

#include "scenarios/running/run.hpp"
#include "support/input_error.hpp"
#include "support/suggestion.hpp"

namespace locksim {
namespace {

void declare(CLI::App& app, const Option& option) {
  const std::string name(option.name);
  const std::string help(option.help);
  if (option.takes == Option::Takes::nothing) {
    app.add_flag(name, help)->disable_flag_override();
    return;
  }
  CLI::Option* declared = app.add_option(name, CLI::callback_t(), help)->required(option.required);
  declared->option_text(std::string(option.value_name))->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  if (option.takes == Option::Takes::optional_value) declared->expected(0, 1);
  if (option.takes == Option::Takes::values && option.is_operand()) declared->expected(1, -1)->allow_extra_args();
}

void declare(CLI::App& app, const Command& command) {
  CLI::App* declared = app.add_subcommand(std::string(command.name), std::string(command.summary))->allow_extras();
  for (const Option& option : command.options) declare(*declared, option);
  const std::string flags = command.takes_jvm_flags ? fmt::format("{}\n\n", jvm_flags_help) : "";
  declared->footer(fmt::format("{}Example:\n  {}", flags, command.example));
}

// CLI11 would read -XX:+Flag as a run of short options, so the JVM's flags never reach it.
std::vector<std::string> take_jvm_flags(std::vector<std::string>& words) {
  const auto is_jvm_flag = [](const std::string& word) { return word.size() > 2 && word[0] == '-' && word[1] != '-'; };
  const auto end = std::ranges::find(words, "--");
  std::vector<std::string> flags;
  std::copy_if(words.begin(), end, std::back_inserter(flags), is_jvm_flag);
  words.erase(std::remove_if(words.begin(), end, is_jvm_flag), end);
  return flags;
}

template <typename Named>
std::string way_out(std::string_view typed, const std::vector<Named>& candidates, std::string_view help_call) {
  std::vector<std::string_view> names(candidates.size());
  std::ranges::transform(candidates, names.begin(), &Named::name);
  const auto nearest = nearest_word(typed.substr(0, typed.find('=')), names);
  return nearest ? fmt::format("did you mean '{}'?", *nearest) : fmt::format("see `{} --help`", help_call);
}

Arguments collect_arguments(const CLI::App& app, const Command& command, std::vector<std::string> jvm_flags) {
  const std::string call = fmt::format("locksim {}", command.name);
  std::vector<std::string> extras = app.remaining();
  std::erase(extras, "--");
  if (!command.takes_jvm_flags) extras.insert(extras.end(), jvm_flags.begin(), jvm_flags.end());
  if (!extras.empty()) {
    throw InputError(fmt::format("`{}` does not take '{}'; {}", call, extras.front(),
                                 way_out(extras.front(), command.options, call)));
  }
  Arguments arguments{.given = {}, .jvm_flags = std::move(jvm_flags)};
  for (const Option& option : command.options) {
    const CLI::Option* parsed = app.get_option(std::string(option.name));
    if (parsed->count() != 0) arguments.given[option.name] = parsed->results();
  }
  return arguments;
}

ExitStatus parse_and_run(std::vector<std::string> words, const Console& console) {
  const std::vector<Command> commands = all_commands();
  CLI::App app(std::string(program_summary), "locksim");
  app.set_version_flag("--version", fmt::format("locksim {} (model {})", LOCKSIM_VERSION, model_version));
  app.require_subcommand(0, 1)->allow_extras();
  for (const Command& command : commands) declare(app, command);
  app.footer(fmt::format("Exit status: {}", exit_status_help));

  std::vector<std::string> jvm_flags = take_jvm_flags(words);
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::Success& help_or_version) {
    app.exit(help_or_version, console.out, console.err);
    return ExitStatus::done;
  } catch (const CLI::ParseError& error) {
    const auto called = app.get_subcommands();
    throw InputError(fmt::format("{}; see `locksim {}--help`", error.what(),
                                 called.empty() ? "" : called.front()->get_name() + ' '));
  }

  if (const auto extras = app.remaining(); !extras.empty()) {
    throw InputError(
        fmt::format("'{}' is not a command; {}", extras.front(), way_out(extras.front(), commands, "locksim")));
  }
  for (const Command& command : commands) {
    const CLI::App* parsed = app.get_subcommand(std::string(command.name));
    if (parsed->parsed()) return command.run(collect_arguments(*parsed, command, std::move(jvm_flags)), console);
  }
  console.err << app.help();
  return ExitStatus::wrong_input;
}

}  // namespace

ExitStatus run_command_line(std::vector<std::string> words, const Console& console) {
  try {
    const ExitStatus status = parse_and_run(std::move(words), console);
    if (console.out.flush()) return status;
    console.error("cannot write to the standard output");
  } catch (const std::bad_alloc&) {
    console.error("out of memory; try fewer threads or objects");
  } catch (const std::exception& error) {
    console.out.flush();
    console.error(error.what());
  }
  return ExitStatus::wrong_input;
}

}  // namespace locksim
