#include "studies/jvm/jdk.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "locks/jvm/jdk_profile.hpp"
#include "reports/files/output_file.hpp"
#include "support/input_error.hpp"

namespace locksim {
namespace {

constexpr std::chrono::seconds jdk_tool_patience{120};
constexpr std::string_view java_option_advice = "--java takes a JDK's executable, such as /usr/lib/jvm/NAME/bin/java";

// From the lines "    key = value" that -XshowSettings prints.
std::string java_property(std::string_view settings, std::string_view key) {
  const std::string lead = fmt::format("    {} = ", key);
  const std::size_t start = settings.find(lead);
  if (start == std::string_view::npos) return {};
  const std::string_view rest = settings.substr(start + lead.size());
  return std::string(rest.substr(0, rest.find('\n')));
}

std::string java_settings(const std::string& java) {
  try {
    return run_process({java, "-XshowSettings:properties", "-version"}, ".", jdk_tool_patience).output;
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}; {}", error.what(), java_option_advice));
  }
}

int modelled_version(const std::string& java, std::string_view specification) {
  if (specification.starts_with("1.")) specification.remove_prefix(2);
  for (const int version : jdk_versions) {
    if (specification == std::to_string(version)) return version;
  }
  throw InputError(fmt::format("{} is JDK {}, which is not modelled; use one of {}", java, specification,
                               fmt::join(jdk_versions, ", ")));
}

std::string find_javac(const std::string& java, const std::filesystem::path& home) {
  // In JDK 8 the home is the folder jre/ inside the JDK.
  const std::filesystem::path javac = (home.filename() == "jre" ? home.parent_path() : home) / "bin/javac";
  if (std::error_code error; std::filesystem::exists(javac, error)) return javac;
  throw InputError(fmt::format("{} has no compiler at {}; install a full JDK (on Debian, default-jdk-headless)", java,
                               javac.string()));
}

std::string output_of_tool(const std::vector<std::string>& command, const ScratchFolder& folder,
                           std::chrono::seconds patience) {
  ProcessResult result = run_process(command, folder.path(), patience);
  if (result.succeeded) return std::move(result.output);
  result.output.resize(std::min<std::size_t>(result.output.size(), 1000));
  std::ranges::replace(result.output, '\n', ' ');
  throw InputError(fmt::format("{} failed: {}", command.front(), result.output));
}

}  // namespace

InstalledJdk inspect_jdk(const std::string& java) {
  const std::string settings = java_settings(java);
  const std::string vm = java_property(settings, "java.vm.name");
  if (vm.empty()) throw InputError(fmt::format("{} did not answer as a JVM does; {}", java, java_option_advice));
  if (vm.find("64-Bit Server VM") == std::string::npos) {
    throw InputError(fmt::format("{} is {}; only the headers of a 64-bit HotSpot JVM can be read", java, vm));
  }
  // It will be run from another folder.
  return {.java = java.find('/') == std::string::npos ? java : std::filesystem::absolute(java).string(),
          .javac = find_javac(java, java_property(settings, "java.home")),
          .version = modelled_version(java, java_property(settings, "java.specification.version")),
          .description = vm + ' ' + java_property(settings, "java.version")};
}

CompiledJava::CompiledJava(const InstalledJdk& jdk, std::span<const JavaFile> sources) : java_(jdk.java) {
  std::vector<std::string> command{
      jdk.javac, "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-proc:none", "-cp", ".",
      "-nowarn", "-XDignore.symbol.file"};
  for (const JavaFile& source : sources) {
    const std::string path = folder_.path() / source.name;
    OutputFile file(path, path);
    file.stream() << source.text;
    file.close();
    if (source.name.ends_with(".java")) command.push_back(source.name);
  }
  output_of_tool(command, folder_, jdk_tool_patience);
}

std::string CompiledJava::run(const std::vector<std::string>& arguments, std::chrono::seconds patience) const {
  std::vector<std::string> command{java_};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return output_of_tool(command, folder_, patience + jdk_tool_patience);
}

}  // namespace locksim
