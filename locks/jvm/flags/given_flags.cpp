#include "locks/jvm/flags/given_flags.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <set>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "support/input_error.hpp"
#include "support/suggestion.hpp"

namespace locksim {
namespace {

// Options of the launcher that leave locking alone, by how they begin.
constexpr auto neutral_option_prefixes = std::to_array<std::string_view>({"-D",
                                                                          "-Xms",
                                                                          "-Xmx",
                                                                          "-Xmn",
                                                                          "-Xss",
                                                                          "-Xmaxf",
                                                                          "-Xminf",
                                                                          "-Xlog",
                                                                          "-Xshare",
                                                                          "-Xverify",
                                                                          "-Xrs",
                                                                          "-Xnoclassgc",
                                                                          "-Xdebug",
                                                                          "-Xrun",
                                                                          "-Xbootclasspath",
                                                                          "-Xcheck",
                                                                          "-Xbatch",
                                                                          "-Xdiag",
                                                                          "-Xfuture",
                                                                          "-XshowSettings",
                                                                          "-Xnoagent",
                                                                          "-ea",
                                                                          "-da",
                                                                          "-esa",
                                                                          "-dsa",
                                                                          "-enable",
                                                                          "-disable",
                                                                          "-server",
                                                                          "-client",
                                                                          "-verbose",
                                                                          "-agent",
                                                                          "-javaagent",
                                                                          "-showversion",
                                                                          "-splash",
                                                                          "-d64",
                                                                          "-noverify",
                                                                          "-verify",
                                                                          "--"});

// Those whose value is the next word.
constexpr auto options_with_operand = std::to_array<std::string_view>(
    {"-cp", "-classpath", "--class-path", "-p", "--module-path", "--upgrade-module-path", "--add-modules",
     "--add-opens", "--add-exports", "--add-reads", "--patch-module", "--limit-modules", "--enable-native-access"});
constexpr auto options_naming_the_application = std::to_array<std::string_view>({"-jar", "-m", "--module"});

// Real flags that are spelled much like one that has a rule.
constexpr auto lookalike_flags = std::to_array<std::string_view>({"LoopUnrollMin", "ZTenuringThreshold"});

bool is_among(std::span<const std::string_view> words, std::string_view word) {
  return std::ranges::find(words, word) != words.end();
}

[[noreturn]] void refuse_options_file(const JvmFlag& flag) {
  refuse_flag(flag, "files of options are not read; paste the options themselves");
}

// -XX:+Name, -XX:-Name or -XX:Name=value, taken apart.
struct FlagSpelling {
  std::string_view name;
  std::optional<bool> sign{};
  std::optional<std::string_view> value{};

  explicit FlagSpelling(std::string_view text) : name(text.substr(std::string_view("-XX:").size())) {
    if (name.starts_with('+') || name.starts_with('-')) {
      sign = name.front() == '+';
      name.remove_prefix(1);
    }
    if (const std::size_t equals = name.find('='); equals != std::string_view::npos) {
      value = name.substr(equals + 1);
      name = name.substr(0, equals);
    }
  }
};

class CommandLineReader {
 public:
  CommandLineReader(const JdkProfile& jdk, FlagNotes& notes)
      : version_(jdk.version), rules_(jdk.command_line), notes_(notes) {}

  GivenFlags read(std::span<const JvmFlag> flags) {
    // Unlike the flags that unlock others, this one also covers those before it.
    for (const JvmFlag& flag : flags) {
      if (flag.text == "-XX:+IgnoreUnrecognizedVMOptions") ignores_unrecognized_ = true;
      if (flag.text == "-XX:-IgnoreUnrecognizedVMOptions") ignores_unrecognized_ = false;
    }
    for (const JvmFlag& flag : flags) {
      if (flag.text.starts_with("-XX:")) {
        read_vm_flag(flag);
      } else {
        read_launcher_word(flag, &flag == flags.data());
      }
    }
    return given_;
  }

 private:
  void read_launcher_word(const JvmFlag& flag, bool is_first) {
    const std::string_view word = flag.text;
    if (std::exchange(expects_operand_, false)) return;
    if (is_first && (word == "java" || word.ends_with("/java"))) return;
    if (word.starts_with('@')) refuse_options_file(flag);
    if (word == "-Xcomp") refuse_flag(flag, "it bears on lock elision, and is not modelled; remove it");
    const bool is_main_class = !word.starts_with('-') && word.find('.') != std::string_view::npos;
    if (word == "-Xint" || word == "-Xmixed") {
      given_.interpreted_only = word == "-Xint";
      notes_.with_effect.push_back(flag.text);
    } else if (in_application_ || is_main_class || is_among(options_naming_the_application, word)) {
      in_application_ = true;
      note_without_effect(flag);
    } else if (is_among(options_with_operand, word)) {
      expects_operand_ = true;
      note_without_effect(flag);
    } else if (word.starts_with("-Xmx")) {
      read_max_heap(flag, word.substr(4));
    } else if (std::ranges::any_of(neutral_option_prefixes, [&](auto prefix) { return word.starts_with(prefix); })) {
      note_without_effect(flag);
    } else {
      refuse_flag(flag, "java has no such option; a JVM flag is written -XX:+Name, -XX:-Name or -XX:Name=value");
    }
  }

  // A heap too large for compressed pointers may widen the class pointer too.
  void read_max_heap(const JvmFlag& flag, std::string_view size) {
    const std::optional<std::int64_t> bytes = parse_flag_number(size);
    if (!bytes || *bytes <= 0) refuse_flag(flag, "invalid maximum heap size; write it like -Xmx4g");
    given_.max_heap_bytes = *bytes;
    if (!rules_.class_pointers_need_compressed_oops || *bytes < std::int64_t{32} << 30) {
      note_without_effect(flag);
    } else {
      notes_.with_effect.push_back(flag.text);
    }
  }

  void read_vm_flag(const JvmFlag& flag) {
    const FlagSpelling spelling(flag.text);
    if (spelling.name == "Flags" || spelling.name == "VMOptionsFile") refuse_options_file(flag);
    const FlagRule* rule = find_rule(flag, spelling.name);
    if (spelling.name == "MaxHeapSize") {
      read_max_heap(flag, spelling.value.value_or(""));
    } else if (rule != nullptr && is_unlocked(flag, rule->standing_in(version_))) {
      accept(read_value(flag, *rule, spelling));
    } else {
      note_without_effect(flag);
    }
  }

  void accept(const GivenFlag& given) {
    const FlagRule& rule = *given.rule;
    const FlagStanding standing = rule.standing_in(version_);
    if (standing == FlagStanding::deprecated || standing == FlagStanding::diagnostic_and_deprecated) {
      warn_about_flag(notes_, *given.source, fmt::format("{} is deprecated in JDK {}", rule.name, version_));
    }
    if (rule.effect.kind == FlagEffect::Kind::none) {
      note_without_effect(*given.source);
    } else {
      given_.by_name[rule.name] = given;
      notes_.with_effect.push_back(given.source->text);
    }
  }

  // Null for a flag that can be passed over.
  const FlagRule* find_rule(const JvmFlag& flag, std::string_view name) const {
    std::vector<const FlagRule*> of_other_jdks;
    for (const FlagRule& rule : flag_rules()) {
      if (rule.name != name) continue;
      if (rule.standing_in(version_) != FlagStanding::unrecognized) return &rule;
      of_other_jdks.push_back(&rule);
    }
    if (of_other_jdks.empty()) {
      refuse_near_miss(flag, name);
    } else if (!ignores_unrecognized_) {
      refuse_flag(flag,
                  fmt::format("Unrecognized VM option '{}' in JDK {}. {}", name, version_, advice(of_other_jdks)));
    }
    return nullptr;
  }

  static std::string advice(std::span<const FlagRule* const> rules) {
    if (!rules.front()->advice.empty()) return std::string(rules.front()->advice);
    std::set<int> versions;
    for (const FlagRule* rule : rules) {
      for (const int version : jdk_versions) {
        if (rule->standing_in(version) != FlagStanding::unrecognized) versions.insert(version);
      }
    }
    return fmt::format("It exists in JDK {}: remove it, or choose another version", fmt::join(versions, ", "));
  }

  static void refuse_near_miss(const JvmFlag& flag, std::string_view name) {
    const auto is_name_character = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
    if (name.empty() || !std::ranges::all_of(name, is_name_character)) {
      refuse_flag(flag, "a JVM flag is written -XX:+Name, -XX:-Name or -XX:Name=value");
    }
    if (is_among(lookalike_flags, name)) return;
    std::vector<std::string_view> names;
    for (const FlagRule& rule : flag_rules()) names.push_back(rule.name);
    if (const auto meant = nearest_word(name, names)) {
      refuse_flag(flag, fmt::format("Unrecognized VM option '{}'; did you mean '{}'?", name, *meant));
    }
  }

  bool is_unlocked(const JvmFlag& flag, FlagStanding standing) const {
    if (standing == FlagStanding::accepted || standing == FlagStanding::deprecated) return true;
    const std::string_view key =
        standing == FlagStanding::experimental ? "UnlockExperimentalVMOptions" : "UnlockDiagnosticVMOptions";
    if (given_.is_on(key)) return true;
    if (ignores_unrecognized_ && rules_.ignores_locked_as_unrecognized) return false;
    refuse_flag(flag, fmt::format("JDK {} accepts it only after -XX:+{}", version_, key));
  }

  static GivenFlag read_value(const JvmFlag& flag, const FlagRule& rule, const FlagSpelling& spelling) {
    if (rule.type.kind == FlagType::Kind::boolean) {
      if (!spelling.sign || spelling.value) {
        refuse_flag(flag, fmt::format("it is a switch: write -XX:+{0} or -XX:-{0}", rule.name));
      }
      return {&flag, &rule, *spelling.sign ? "true" : "false", *spelling.sign ? 1 : 0};
    }
    if (spelling.sign || !spelling.value) refuse_flag(flag, fmt::format("write -XX:{}=VALUE", rule.name));
    if (rule.type.kind == FlagType::Kind::text) return {&flag, &rule, *spelling.value};
    const std::optional<std::int64_t> value = parse_flag_number(*spelling.value);
    if (!value || *value < rule.type.min || *value > rule.type.max) {
      refuse_flag(flag, fmt::format("the value must be an integer from {} to {}", rule.type.min, rule.type.max));
    }
    return {&flag, &rule, *spelling.value, *value};
  }

  void note_without_effect(const JvmFlag& flag) {
    if (noted_.insert(flag.text).second) notes_.without_effect.push_back(flag.text);
  }

  int version_;
  CommandLineRules rules_;
  FlagNotes& notes_;
  GivenFlags given_;
  std::set<std::string_view> noted_;
  bool ignores_unrecognized_ = false;
  bool expects_operand_ = false;
  bool in_application_ = false;  // past the main class or -jar
};

}  // namespace

GivenFlags read_command_line(const JdkProfile& jdk, std::span<const JvmFlag> flags, FlagNotes& notes) {
  return CommandLineReader(jdk, notes).read(flags);
}

std::optional<std::int64_t> parse_flag_number(std::string_view text) {
  const bool is_hex = text.starts_with("0x") || text.starts_with("0X");
  const char* const end = text.data() + text.size();
  std::int64_t value = 0;
  const auto [rest, error] = std::from_chars(text.data() + (is_hex ? 2 : 0), end, value, is_hex ? 16 : 10);
  if (error != std::errc() || end - rest > 1) return std::nullopt;
  if (rest == end) return value;
  const std::size_t unit = std::string_view("kKmMgGtT").find(*rest);
  if (unit == std::string_view::npos) return std::nullopt;
  if (__builtin_mul_overflow(value, std::int64_t{1} << (10 * (unit / 2 + 1)), &value)) return std::nullopt;
  return value;
}

void refuse_flag(const JvmFlag& flag, std::string_view cause) {
  throw InputError(fmt::format("{}: {}: {}", flag.origin, flag.text, cause));
}

void warn_about_flag(FlagNotes& notes, const JvmFlag& flag, std::string_view cause) {
  notes.warnings.push_back(fmt::format("{}: {}: {}", flag.origin, flag.text, cause));
}

}  // namespace locksim
