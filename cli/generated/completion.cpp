#include "cli/generated/completion.hpp"

#include <set>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "locks/jvm/flags/rules.hpp"

namespace locksim {
namespace {

enum class Paths { none, files, folders };

Paths paths_for(const Option& option) {
  const std::string_view placeholder = option.is_operand() ? option.name : option.value_name;
  if (placeholder == "DIR") return Paths::folders;
  return placeholder == "FILE" || placeholder == "TRACE" || placeholder == "PATH" ? Paths::files : Paths::none;
}

std::string choices_of(const Option& option) { return fmt::to_string(fmt::join(option.choices, " ")); }

// Those that change a run on some JDK.
std::string jvm_flag_words() {
  std::set<std::string> words;
  for (const FlagRule& rule : flag_rules()) {
    if (rule.effect.kind != FlagEffect::Kind::direct && rule.effect.kind != FlagEffect::Kind::combined) continue;
    if (rule.type.kind == FlagType::Kind::boolean) {
      words.insert({fmt::format("-XX:+{}", rule.name), fmt::format("-XX:-{}", rule.name)});
    } else {
      words.insert(fmt::format("-XX:{}=", rule.name));
    }
  }
  return fmt::to_string(fmt::join(words, " "));
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) escaped += '\\';
    escaped += c;
  }
  return escaped;
}

constexpr std::string_view bash_form = R"bash(# shellcheck shell=bash
_locksim() {{
  local jvm_flags='{jvm_flags}'
  # Bash also splits words at "=" and ":", and replaces only their last part, which is $2.
  local line=${{COMP_LINE:0:COMP_POINT}} word=$2 previous=$3 offer
  [[ ${{line##* }} != -* ]] || word=${{line##* }}
  [[ $word != --*=* ]] || previous=${{word%%=*}} word=${{word#*=}}
  [[ $word != -* ]] || previous=-
  [[ $word != -X* ]] || previous=-X
  local command=${{COMP_WORDS[1]}}
  ((COMP_CWORD > 1)) || command=

  case "$command $previous" in
    " "*) offer=(-W '{commands}--help --version') ;;
{cases}    *) return ;;
  esac
  mapfile -t COMPREPLY < <(compgen "${{offer[@]}}" -- "$word")
  COMPREPLY=("${{COMPREPLY[@]#"${{word%"$2"}}"}}")
  [[ ${{offer[0]}} == -W ]] || compopt -o filenames
  [[ ${{COMPREPLY[*]}} != *= ]] || compopt -o nospace
}}
complete -F _locksim locksim
)bash";

std::string bash_cases(const Command& command) {
  std::string names;
  std::string cases;
  std::string operand_case;
  for (const Option& option : command.options) {
    const Paths paths = paths_for(option);
    const std::string offer = fmt::format("offer=({}{}-W '{}')", paths == Paths::files ? "-f " : "",
                                          paths == Paths::folders ? "-d " : "", choices_of(option));
    if (option.is_operand()) {
      operand_case = fmt::format("    \"{} \"*) {} ;;\n", command.name, offer);
      continue;
    }
    names += fmt::format("{} ", option.name);
    if (option.takes == Option::Takes::nothing) continue;
    cases += fmt::format("    \"{} {}\") {} ;;\n", command.name, option.name, offer);
  }
  // The JVM's flags are many, so they wait for an X.
  if (command.takes_jvm_flags) cases += fmt::format("    \"{} -X\") offer=(-W \"$jvm_flags\") ;;\n", command.name);
  return fmt::format("    \"{} -\") offer=(-W '{}--help') ;;\n", command.name, names) + cases + operand_case;
}

constexpr std::string_view zsh_form = R"zsh(#compdef locksim
local -a subcommands=(
{commands})
if ((CURRENT == 2)); then
  _describe command subcommands || compadd -- --help --version
  return
fi

shift words
((CURRENT--))
local -a jvm_flags=({jvm_flags})
if [[ $PREFIX == -X* && $words[1] == ({takers}) ]]; then
  compadd -- ${{jvm_flags:#*=}}
  compadd -S '' -- ${{(M)jvm_flags:#*=}}
  return
fi
case $words[1] in
{cases}esac
)zsh";

std::string zsh_quoted(std::string_view text) { return '"' + with_backslashes(text, "\\\"$`") + '"'; }

std::string zsh_action(const Option& option) {
  const Paths paths = paths_for(option);
  if (paths == Paths::folders) return "_files -/";
  if (option.choices.empty()) return paths == Paths::files ? "_files" : " ";
  if (paths == Paths::none) return fmt::format("({})", choices_of(option));
  return fmt::format("_alternative 'names:name:({})' files:file:_files", choices_of(option));
}

std::string zsh_specification(const Option& option) {
  const std::string action = with_backslashes(zsh_action(option), ":");
  if (option.is_operand()) return fmt::format("*:{}:{}", option.name, action);
  const std::string help = with_backslashes(option.help, "[]");
  if (option.takes == Option::Takes::nothing) return fmt::format("{}[{}]", option.name, help);
  return fmt::format("{}{}=[{}]:{}{}:{}", option.takes == Option::Takes::values ? "*" : "", option.name, help,
                     option.takes == Option::Takes::optional_value ? ":" : "", option.value_name, action);
}

std::string fish_quoted(std::string_view text) { return '\'' + with_backslashes(text, "\\'") + '\''; }

// What follows `complete -c locksim -n CONDITION`.
std::string fish_specification(const Option& option) {
  const Paths paths = paths_for(option);
  std::string specification;
  if (!option.is_operand()) {
    const bool needs_value = option.takes == Option::Takes::value || option.takes == Option::Takes::values;
    specification = fmt::format(" -l {} -d {}{}", option.name.substr(2), fish_quoted(option.help),
                                needs_value ? " --require-parameter" : "");
  }
  specification += paths == Paths::files ? " --force-files" : " --no-files";
  if (paths == Paths::folders) return specification + " -a '(__fish_complete_directories)'";
  return option.choices.empty() ? specification : specification + " -a " + fish_quoted(choices_of(option));
}

}  // namespace

std::string bash_completion() {
  std::string names;
  std::string cases;
  for (const Command& command : all_commands()) {
    names += fmt::format("{} ", command.name);
    cases += bash_cases(command);
  }
  return fmt::format(bash_form, fmt::arg("jvm_flags", jvm_flag_words()), fmt::arg("commands", names),
                     fmt::arg("cases", cases));
}

std::string zsh_completion() {
  std::string summaries;
  std::vector<std::string_view> takers_of_flags;
  std::string cases;
  for (const Command& command : all_commands()) {
    summaries += fmt::format("  {}:{}\n", command.name, zsh_quoted(command.summary));
    if (command.takes_jvm_flags) takers_of_flags.push_back(command.name);
    cases += fmt::format("  {}) _arguments : --help", command.name);
    for (const Option& option : command.options) cases += " \\\n    " + zsh_quoted(zsh_specification(option));
    cases += " ;;\n";
  }
  return fmt::format(zsh_form, fmt::arg("commands", summaries), fmt::arg("jvm_flags", jvm_flag_words()),
                     fmt::arg("takers", fmt::to_string(fmt::join(takers_of_flags, "|"))), fmt::arg("cases", cases));
}

std::string fish_completion() {
  std::string script = fmt::format(R"(set -l jvm_flags '{}'
complete -c locksim -l help --no-files
complete -c locksim -n __fish_use_subcommand -l version
complete -c locksim --no-files
)",
                                   jvm_flag_words());
  for (const Command& command : all_commands()) {
    script += fmt::format("\ncomplete -c locksim -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          fish_quoted(command.summary));
    const std::string start =
        fmt::format("complete -c locksim -n 'contains -- {} (commandline -opc)[2]'", command.name);
    for (const Option& option : command.options) script += start + fish_specification(option) + '\n';
    if (command.takes_jvm_flags) script += start + " -n 'string match -q -- \"-X*\" (commandline -ct)' -a $jvm_flags\n";
  }
  return script;
}

}  // namespace locksim
