// A kind of step is one overload of ScenarioTranslator::write.
#include "studies/jvm/java_program.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "studies/jvm/java_text.hpp"
#include "studies/jvm/step_search.hpp"

namespace locksim {
namespace {

// Options that keep out the accidents of a real JVM, and then the scenario's. Those without effect on locking are left
// out: -javaagent and -XX:OnError would let a scenario's file run other programs.
std::vector<std::string> java_arguments(const Scenario& scenario) {
  const std::vector<std::string>& own = scenario.flag_notes.with_effect;
  // The boot loader, unlike the others, takes no Java locks.
  std::vector<std::string> arguments{"-Xbootclasspath/a:.", "-Xms128m", "-XX:-UsePerfData"};
  if (std::ranges::none_of(own, [](const std::string& flag) { return flag.starts_with("-XX:ActiveProcessorCount"); })) {
    arguments.emplace_back("-XX:+AlwaysActAsServerClassMachine");
  }
  if (scenario.jvm.deflation.at_safepoints) {
    arguments.insert(arguments.end(), {"-XX:+UnlockDiagnosticVMOptions", "-XX:GuaranteedSafepointInterval=0"});
  }
  if (!std::ranges::all_of(find_steps<step::Gc>(scenario), &step::Gc::full)) {
    arguments.insert(arguments.end(), {"-Xmn16m", "-Xmx128m", "-XX:+AlwaysPreTouch"});  // so that it fills quickly
  }
  arguments.insert(arguments.end(), own.begin(), own.end());
  arguments.emplace_back("Scenario");
  return arguments;
}

// Arrays of references all have the same header.
std::string_view java_element_type(std::string_view array_class) {
  static constexpr auto primitives =
      std::to_array<std::string_view>({"boolean", "byte", "char", "short", "int", "long", "float", "double"});
  array_class.remove_suffix(std::string_view("[]").size());
  return std::ranges::find(primitives, array_class) != primitives.end() ? array_class : "Object";
}

class ScenarioTranslator {
 public:
  explicit ScenarioTranslator(const Scenario& scenario) : scenario_(scenario) {
    for (const ObjectName& object : scenario.objects) objects_.push_back(names_.claim(object.name));
    for (const ThreadGroup& group : scenario.threads) groups_.push_back(names_.claim(group.name));
    for (const ClassDeclaration& type : scenario.classes) {
      classes_.push_back(type.array_length ? std::string(java_element_type(type.name)) : names_.claim(type.name));
    }
  }

  std::string source(const JavaRunLimits& limits, const std::vector<std::string>& arguments) {
    refuse_unknown_declarations();
    line("// The scenario {}, as a program written by locksim. In this folder:", java_string(scenario_.name));
    line("//   javac -encoding UTF-8 *.java");
    line("//   java {}", fmt::join(arguments, " "));
    if (std::ranges::count(scenario_.objects, LockKind::ideal, &ObjectName::kind) != 0) {
      line("import java.util.concurrent.locks.ReentrantLock;\n");
    }
    open("public final class Scenario extends Harness");
    write_declarations();
    for (std::size_t group = 0; group < groups_.size(); ++group) write_thread(group);
    write_main(limits);
    close();
    return text_;
  }

 private:
  void refuse_unknown_declarations() const {
    if (scenario_.machine.cpu_quota) refuse(0, "`machine.cpu_limit`");
    if (scenario_.jvm.gc.young_gc_interval != never) refuse(0, "`jvm.gc`");
    for (const ObjectName& object : scenario_.objects) {
      if (object.kind > LockKind::ideal) refuse(object.line, "this kind of object");
    }
    for (const ThreadGroup& group : scenario_.threads) {
      if (group.is_virtual || group.arrivals) refuse(group.line, group.is_virtual ? "a virtual thread" : "a pool");
    }
  }

  void write_declarations() {
    for (std::size_t i = 0; i < classes_.size(); ++i) {
      const ClassDeclaration& type = scenario_.classes[i];
      if (!type.array_length) line("static final class {} {{}}{}", classes_[i], renamed(classes_[i], type.name));
    }
    text_ += '\n';
    for (std::size_t i = 0; i < objects_.size(); ++i) {
      if (!scenario_.objects[i].local) write_variable("static volatile ", i, "");
    }
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      line("static Actor[] {};{}", groups_[i], renamed(groups_[i], scenario_.threads[i].name));
    }
  }

  void write_variable(std::string_view modifiers, std::size_t name, std::string_view initializer) {
    const ObjectName& object = scenario_.objects[name];
    line("{}{}{} {}{};{}", modifiers, object.kind == LockKind::ideal ? "ReentrantLock" : "Object",
         object.indexed ? "[]" : "", objects_[name], initializer, renamed(objects_[name], object.name));
  }

  void write_thread(std::size_t group) {
    const Steps& body = scenario_.threads[group].body;
    text_ += '\n';
    open("static void run_{}(long id) throws InterruptedException", groups_[group]);
    std::vector<const step::New*> allocations;
    collect_steps(body, allocations);
    std::set<std::uint32_t> declared;
    for (const step::New* made : allocations) {
      if (scenario_.objects[made->name].local && declared.insert(made->name).second) {
        write_variable("", made->name, " = null");
      }
    }
    write_steps(body);
    close();
  }

  void write_main(const JavaRunLimits& limits) {
    text_ += '\n';
    open("public static void main(String[] args) throws InterruptedException");
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      const ThreadGroup& group = scenario_.threads[i];
      line("{0} = threads({1}, {2}, Scenario::run_{0});", groups_[i], java_string(group.name), group.count);
    }
    line("prepare(Scenario.class, {});", limits.max_headers);
    if (!find_steps<step::Gc>(scenario_).empty()) line("prepareCollector();");
    for (std::uint32_t name = 0; name < objects_.size(); ++name) write_initial_objects(name);
    line("startClock();");
    for (std::size_t i = 0; i < groups_.size(); ++i) {
      if (!scenario_.threads[i].waits_for_start) line("start({});", groups_[i]);
    }
    line("finish({});", java_time(limits.latest_end));
    close();
  }

  void write_initial_objects(std::uint32_t name) {
    const ObjectName& object = scenario_.objects[name];
    if (object.initial_count == 0) return;
    if (object.kind == LockKind::java_object) {
      write(step::New{name, object.class_index, object.initial_count});
    } else if (!object.indexed) {
      line("{} = new ReentrantLock(true);", objects_[name]);  // the nearest that Java has to the ideal lock
    } else {
      line("{} = new ReentrantLock[{}];", objects_[name], object.initial_count);
      line("java.util.Arrays.setAll({}, id -> new ReentrantLock(true));", objects_[name]);
    }
  }

  void write_steps(const Steps& steps) {
    for (const Step& step : steps) {
      try {
        std::visit([this](const auto& action) { write(action); }, step.action);
      } catch (const NotInJava& missing) {
        refuse(step.line, missing.what());
      }
    }
  }

  [[noreturn]] void refuse(Line where, std::string_view what) const {
    throw InputError(scenario_.file, where, fmt::format("verify cannot write {} in Java; `run` simulates it", what));
  }

  static void write(const auto& /*action*/) { throw NotInJava("this kind of step"); }

  void write(const step::Work& work) { line("work({});", java_time(work.time)); }
  void write(const step::Sleep& sleep) { line("sleep({});", java_time(sleep.time)); }
  void write(const step::SleepUntil& sleep) { line("sleepUntil({});", java_time(sleep.time)); }
  void write(const step::Hash& hash) { line("System.identityHashCode({});", object(hash.object)); }
  void write(const step::Gc& gc) { line("{}();", gc.full ? "System.gc" : "youngCollection"); }
  void write(const step::Start& start) { line("start({});", threads(start.threads)); }
  void write(const step::Join& join) { line("join({});", threads(join.threads)); }
  void write(const step::Notify& notify) { line("{}.notify{}();", object(notify.object), notify.all ? "All" : ""); }

  void write(const step::Wait& wait) {
    if (wait.timeout) {
      line("waitFor({}, {});", object(wait.object), java_time(*wait.timeout));
    } else {
      line("{}.wait();", object(wait.object));
    }
  }

  void write(const step::Print& print) {
    line("print({}, {}, {});", object(print.object), next_print_++, java_string(print.label));
  }

  void write(const step::New& made) {
    const std::string& name = objects_[made.name];
    const std::string& type = classes_[made.class_index];
    const std::optional<std::uint32_t> length = scenario_.classes[made.class_index].array_length;
    if (!scenario_.objects[made.name].indexed) {
      line("{} = new {}{};", name, type, length ? fmt::format("[{}]", *length) : "()");
    } else if (length) {
      line("{} = allocateArrays({}.class, {}, {});", name, type, *length, made.count);
    } else {
      line("{} = allocate({}.class, {});", name, type, made.count);
    }
  }

  void write(const step::Sync& sync) {
    if (scenario_.objects[sync.object.name].kind == LockKind::java_object) {
      open("synchronized ({})", object(sync.object));
      write_steps(sync.body);
      close();
      return;
    }
    const std::string held = names_.claim("held");
    line("ReentrantLock {} = {};", held, object(sync.object));
    line("{}.lock();", held);
    open("try");
    write_steps(sync.body);
    close(fmt::format(" finally {{ {}.unlock(); }}", held));
  }

  void write(const step::CountedLoop& loop) {
    const std::string wanted = loop.variable.empty() ? "round" : loop.variable;
    std::string& variable = loop_variables_[{wanted, locals_.size()}];
    if (variable.empty()) variable = names_.claim(wanted);
    open("for (long {0} = {1}; {0} <= {2}; {0}++)", variable, java_expression(loop.first, locals_),
         java_expression(loop.last, locals_));
    locals_.push_back(variable);
    write_steps(loop.body);
    locals_.pop_back();
    close();
  }

  void write(const step::Forever& loop) {
    open("while (forever())");
    write_steps(loop.body);
    close();
  }

  std::string object(const ObjectReference& reference) const {
    const std::string& name = objects_[reference.name];
    if (reference.at_random) return fmt::format("pick({})", name);
    return scenario_.objects[reference.name].indexed ? element(name, reference.index) : name;
  }

  std::string threads(const ThreadReference& reference) const {
    return reference.copy ? element(groups_[reference.group], *reference.copy) : groups_[reference.group];
  }

  std::string element(std::string_view array, const Expression& index) const {
    const bool is_literal = index.op == Expression::Operator::constant;
    return fmt::format("{}[{}{}]", array, is_literal ? "" : "(int) ", java_expression(index, locals_));
  }

  static std::string renamed(std::string_view identifier, std::string_view name) {
    return identifier == name ? "" : " // " + java_string(name);
  }

  template <typename... Values>
  void line(fmt::format_string<Values...> form, Values&&... values) {
    text_ += std::string(4 * depth_, ' ') + fmt::format(form, std::forward<Values>(values)...) + '\n';
  }

  template <typename... Values>
  void open(fmt::format_string<Values...> form, Values&&... values) {
    line("{} {{", fmt::format(form, std::forward<Values>(values)...));
    ++depth_;
  }

  void close(std::string_view sequel = "") {
    --depth_;
    line("}}{}", sequel);
  }

  const Scenario& scenario_;
  JavaNames names_;
  // Identifiers, numbered as in the scenario. An array class has its element's.
  std::vector<std::string> objects_;
  std::vector<std::string> groups_;
  std::vector<std::string> classes_;
  std::vector<std::string> locals_{"id"};
  std::map<std::pair<std::string, std::size_t>, std::string> loop_variables_;  // by name and slot
  std::size_t next_print_ = 0;
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace

JavaProgram translate_to_java(const Scenario& scenario, const JavaRunLimits& limits) {
  JavaProgram program{.sources = {}, .arguments = java_arguments(scenario)};
  program.sources.push_back({"Scenario.java", ScenarioTranslator(scenario).source(limits, program.arguments)});
  for (const auto& [name, text] : java_support_files())
    program.sources.push_back({std::string(name), std::string(text)});
  return program;
}

}  // namespace locksim
