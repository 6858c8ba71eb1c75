// schema.json has the descriptions and the shapes of values. What the loader keeps in tables is added from those, so
// a lock of the user's own is in the schema too.
#include "cli/generated/schema.hpp"

#include <span>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "locks/jvm/jdk_profile.hpp"
#include "scenarios/loading/object_kinds.hpp"
#include "scenarios/loading/steps/forms.hpp"
#include "support/embedded_file.hpp"

namespace locksim {

std::span<const EmbeddedFile> schema_outline();

namespace {

using Schema = nlohmann::ordered_json;

Schema defined_as(std::string_view name) { return {{"$ref", fmt::format("#/definitions/{}", name)}}; }

Schema choice_or_param(const Schema& choices) { return {{"anyOf", {{{"enum", choices}}, defined_as("param")}}}; }

Schema requiring(std::string_view key) { return {{"required", Schema::array({key})}}; }

Schema jdk_version_schema() {
  Schema version = choice_or_param(jdk_versions);
  // As `java -version` gives it: 1.8, 1.8.0_472, 8u472, 17.0.15.
  version["anyOf"].push_back({{"const", 1.8}});
  version["anyOf"].push_back(
      {{"type", "string"}, {"pattern", fmt::format(R"(^(1\.8|{})([.u]|$))", fmt::join(jdk_versions, "|"))}});
  return version;
}

void add_costs(Schema& costs) {
  const JdkProfile jvm = jdk_profile(jdk_versions.front());
  for (const CostField& field : cost_fields()) {
    Schema& cost = costs["properties"][std::string(field.name)] = defined_as("time");
    cost["description"] = fmt::format("{} by default on JDK {}; the manual's costs.md says what takes this long.",
                                      format_time(jvm.default_costs.*field.member), jvm.version);
  }
}

void add_steps(Schema& step) {
  const auto add = [&](const loading::Words& keys) {
    step["dependencies"][std::string(keys.front())]["propertyNames"]["enum"] = keys;
    step["anyOf"].push_back(requiring(keys.front()));
  };
  for (const loading::StepForm& form : loading::step_forms()) add(form.keys);
  add({"call", "with"});  // replaced by its routine before the steps are read
}

void add_locks(Schema& definitions) {
  Schema kinds;
  Schema kinds_by_option;
  for (const loading::KindForm& form : loading::lock_forms()) {
    kinds.push_back(form.name);
    for (const LockOption& option : form.options) {
      kinds_by_option[option.name].push_back(form.name);
      Schema& key = definitions["object"]["properties"][option.name];
      key.update(defined_as(option.kind == LockOption::Kind::boolean ? "boolean" : "integer"));
      key.emplace("description", fmt::format("An option of {}; {} by default.", form.name, option.default_value));
    }
  }
  definitions["lock_kind"] = choice_or_param(kinds);
  for (const auto& option : kinds_by_option.items()) {
    Schema& needs = definitions["object"]["dependencies"][option.key()];
    needs["anyOf"] = {requiring("lock"), requiring("queue")};
    needs["properties"]["lock"] = choice_or_param(option.value());
  }
}

std::string schema_text(std::string_view title, std::string_view root) {
  Schema schema = Schema::parse(schema_outline().front().text);
  schema["title"] = title;
  schema["allOf"].push_back(defined_as(root));
  Schema& definitions = schema["definitions"];
  definitions["jdk_version"] = jdk_version_schema();
  add_costs(definitions["costs"]);
  add_steps(definitions["step"]);
  add_locks(definitions);
  return schema.dump(2) + '\n';
}

}  // namespace

std::string scenario_schema() { return schema_text("locksim scenario", "scenario"); }
std::string machine_file_schema() { return schema_text("locksim machine file", "machine_file"); }

}  // namespace locksim
