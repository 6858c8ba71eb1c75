#include "studies/jvm/translation/java_program.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "scenarios/step_tree.hpp"
#include "studies/jvm/translation/step_translator.hpp"

namespace locksim {
namespace {

constexpr std::uint32_t max_platform_threads = 2000;
constexpr std::uint32_t max_real_threads = 100'000;

// Options that keep out the accidents of a real JVM, and then the scenario's. Those without effect on locking are left
// out: -javaagent and -XX:OnError would let a scenario's file run other programs.
std::vector<std::string> java_arguments(const Scenario& scenario, const JavaRunPlan& plan) {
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
  if (scenario.has_virtual_threads()) {
    arguments.push_back(fmt::format("-Djdk.virtualThreadScheduler.parallelism={}", scenario.machine.cores));
  }
  if (plan.timing_effort) arguments.emplace_back("-XX:CompileCommand=dontinline,Work::steps");
  arguments.insert(arguments.end(), own.begin(), own.end());
  // Objects are made at time 0, before any delay has passed, but a later round's are made later.
  if (plan.timing_effort && scenario.jvm.bias.enabled && scenario.jvm.bias.startup_delay > 0) {
    arguments.emplace_back("-XX:-UseBiasedLocking");
  }
  arguments.emplace_back("Scenario");
  return arguments;
}

std::string unless_named(std::string_view identifier, std::string_view name) {
  return identifier == name ? "" : " // " + java_string(name);
}

// Writes Scenario.java around the steps.
class ScenarioTranslator {
 public:
  ScenarioTranslator(const Scenario& scenario, const JavaRunPlan& plan)
      : scenario_(scenario), plan_(plan), named_(scenario), steps_(scenario, is_timed(), named_, out_) {}

  std::string source(const std::vector<std::string>& arguments) {
    out_.line("// A {} for the scenario {}. In this folder:", java_program_signature, java_string(scenario_.name));
    out_.line("//   javac -encoding UTF-8 *.java");
    out_.line("//   java {}", fmt::join(arguments, " "));
    for (const char* package : {"", ".concurrent", ".concurrent.atomic", ".concurrent.locks"}) {
      out_.line("import java.util{}.*;", package);
    }
    out_.blank_line();
    out_.open("public final class Scenario extends Harness");
    write_classes();
    write_fields();
    for (std::size_t group = 0; group < scenario_.threads.size(); ++group) write_group(group);
    write_create_threads();
    write_create_objects();
    write_main();
    out_.close();
    return out_.text();
  }

  JavaFile samples(std::size_t which) const {
    std::string text = fmt::format("Nanoseconds, for a {}\n", java_program_signature);
    for (const Time time : *scenario_.samples[which]) text += fmt::format("{}\n", whole_ns(time));
    return {named_.samples[which] + ".txt", text};
  }

 private:
  bool is_timed() const { return plan_.timing_effort.has_value(); }

  void write_classes() {
    for (std::size_t i = 0; i < scenario_.classes.size(); ++i) {
      if (scenario_.classes[i].array_length) continue;
      out_.line("static final class {}{} {{}}{}", named_.classes[i], is_timed() ? " extends Padded" : "",
                unless_named(named_.classes[i], scenario_.classes[i].name));
    }
  }

  void write_fields() {
    for (std::size_t i = 0; i < scenario_.objects.size(); ++i) {
      const ObjectName& object = scenario_.objects[i];
      if (!object.local) write_object_field(object.kind == LockKind::java_object ? "static volatile " : "static ", i);
    }
    for (std::size_t i = 0; i < scenario_.variables.size(); ++i) {
      write_padding();
      out_.line("static volatile long {};{}", named_.variables[i],
                unless_named(named_.variables[i], scenario_.variables[i].name));
    }
    if (!scenario_.variables.empty()) write_padding();
    for (const std::string& times : named_.samples) {
      out_.line(R"(static final long[] {0} = Draw.readTimes("{0}.txt");)", times);
    }
    for (std::size_t i = 0; i < scenario_.threads.size(); ++i) {
      out_.line("static Steps[] {};{}", named_.groups[i], unless_named(named_.groups[i], scenario_.threads[i].name));
      if (scenario_.threads[i].arrivals) out_.line("static AtomicLong {};", named_.last_arrivals[i]);
    }
  }

  // Gives each variable a cache line, as the model does.
  void write_padding() {
    if (!is_timed()) return;
    std::vector<std::string> fields(7);
    std::ranges::generate(fields, [&] { return named_.names.claim("pad"); });
    out_.line("static long {};", fmt::join(fields, ", "));
  }

  void write_object_field(std::string_view modifiers, std::size_t name) {
    const ObjectName& object = scenario_.objects[name];
    out_.line("{}{}{}{} {};{}", modifiers, java_type(object.kind), object.kind == LockKind::queue ? "<Object>" : "",
              object.indexed ? "[]" : "", named_.objects[name], unless_named(named_.objects[name], object.name));
  }

  // A thread's own objects are fields: the JIT refuses a method that nests two blocks on one local variable.
  void write_group(std::size_t number) {
    const ThreadGroup& group = scenario_.threads[number];
    out_.blank_line();
    out_.open("static final class {} extends Steps", named_.group_classes[number]);
    std::vector<const step::New*> allocations;
    collect_steps(group.body, allocations);
    std::set<std::uint32_t> declared;
    for (const step::New* made : allocations) {
      if (scenario_.objects[made->name].local && declared.insert(made->name).second) write_object_field("", made->name);
    }
    std::vector<std::string> own_values;
    for (const std::string& name : group.own_values) {
      out_.line("long {};", own_values.emplace_back(named_.names.claim(name)));
    }
    out_.open("void run()");
    steps_.write_body(group, own_values);
    out_.close();
    out_.close();
  }

  void write_create_threads() {
    out_.blank_line();
    out_.open("static void createThreads()");
    const bool has_pool = std::ranges::any_of(scenario_.threads, [](const auto& group) { return !!group.arrivals; });
    const std::size_t latencies = scenario_.blocks.size() + (has_pool ? scenario_.threads.size() : 0);
    if (latencies != 0) out_.line("latencyCount = {};", latencies);
    for (std::size_t i = 0; i < scenario_.threads.size(); ++i) {
      const ThreadGroup& group = scenario_.threads[i];
      out_.line("{} = threads({}, {}, {}, {}::new);", named_.groups[i], java_string(group.name), group.count,
                group.is_virtual ? "Thread.ofVirtual().factory()" : "PLATFORM", named_.group_classes[i]);
      if (!group.waits_for_start) out_.line("startAtTimeZero({});", named_.groups[i]);
      if (group.arrivals) out_.line("{} = new AtomicLong();", named_.last_arrivals[i]);
    }
    out_.close();
  }

  void write_create_objects() {
    out_.blank_line();
    out_.open("static void createObjects()");
    for (const bool conditions : {false, true}) {  // They need their locks.
      for (std::uint32_t name = 0; name < scenario_.objects.size(); ++name) {
        if ((scenario_.objects[name].kind == LockKind::condition) == conditions) write_initial_objects(name);
      }
    }
    for (std::size_t i = 0; i < scenario_.variables.size(); ++i) {
      out_.line("{} = {}L;", named_.variables[i], scenario_.variables[i].initial);
    }
    out_.close();
  }

  void write_initial_objects(std::uint32_t name) {
    const ObjectName& object = scenario_.objects[name];
    const std::string& identifier = named_.objects[name];
    if (object.initial_count == 0) return;
    if (object.kind == LockKind::java_object) {
      steps_.write(step::New{name, object.class_index, object.initial_count});
    } else if (object.indexed) {
      out_.line("{} = new {}[{}];", identifier, java_type(object.kind), object.initial_count);
      out_.line("Arrays.setAll({}, each -> {});", identifier, construction(object));
    } else {
      out_.line("{} = {};", identifier, construction(object));
    }
  }

  std::string construction(const ObjectName& object) const {
    if (object.kind == LockKind::condition) {
      const ObjectName& lock = scenario_.objects[object.lock_of_condition];
      return named_.objects[object.lock_of_condition] + (lock.indexed ? "[each]" : "") + ".newCondition()";
    }
    std::string arguments = object.settings.at("fair") != 0 ? "true" : "false";
    for (const char* size : {"permits", "queue"}) {
      if (object.settings.contains(size)) arguments = fmt::format("{}, {}", object.settings.at(size), arguments);
    }
    const std::string made =
        fmt::format("new {}{}({})", java_type(object.kind), object.kind == LockKind::queue ? "<>" : "", arguments);
    return is_timed() ? fmt::format("spaced({})", made) : made;
  }

  void write_main() {
    out_.blank_line();
    out_.open("public static void main(String[] args) throws InterruptedException");
    if (is_timed()) {
      write_rounds();
    } else {
      write_single_run();
    }
    out_.close();
  }

  void write_rounds() {
    write_prepare_collector();
    out_.line("Stopwatch stopwatch = new Stopwatch({}, {}, {}, {});", java_time(scenario_.warmup),
              java_time(plan_.latest_end), !scenario_.duration, java_time(plan_.timing_effort.value_or(0)));
    out_.open("while (true)");
    out_.line("createThreads();");
    out_.line("createObjects();");
    out_.line("stopwatch.timeRound();");
    out_.close();
  }

  void write_single_run() {
    out_.line("createThreads();");
    out_.line("Observer.prepare(Scenario.class, {});", plan_.max_headers);
    if (scenario_.has_virtual_threads()) out_.line("Observer.prepareCarriers(Thread.ofVirtual().factory());");
    write_prepare_collector();
    out_.line("createObjects();");
    out_.line("startClock();");
    out_.line("Observer.finish({});", java_time(plan_.latest_end));
  }

  void write_prepare_collector() {
    if (!find_steps<step::Gc>(scenario_).empty()) out_.line("prepareCollector();");
  }

  const Scenario& scenario_;
  const JavaRunPlan& plan_;
  JavaIdentifiers named_;
  JavaLines out_;
  StepTranslator steps_;
};

void check_real_thread_counts(const Scenario& scenario) {
  std::uint32_t platform = scenario.has_virtual_threads() ? scenario.machine.cores : 0;
  for (const ThreadGroup& group : scenario.threads) platform += group.is_virtual ? 0 : group.count;
  if (platform > max_platform_threads || scenario.thread_count() > max_real_threads) {
    throw InputError(scenario.file, 0,
                     fmt::format("verify starts at most {} platform threads and carriers, and {} threads in all; lower "
                                 "the counts",
                                 format_count(max_platform_threads), format_count(max_real_threads)));
  }
}

}  // namespace

void check_runs_on_a_jvm(const Scenario& scenario) {
  const auto refuse = [&](std::string_view cause, std::string_view key) {
    throw InputError(scenario.file, 0, fmt::format("{}; remove `{}` to verify, or use `run`", cause, key));
  };
  const JdkProfile& jvm = scenario.jvm;
  if (jvm.spin.policy != SpinPolicy::adaptive) refuse("no JVM spins like this", "jvm.spin");
  if (jvm.header.word_bits != 64) refuse("verify runs 64-bit JVMs only", "jvm.bits");
  if (jvm.reuses_thread_addresses) refuse("a JVM cannot be made to reuse addresses", "jvm.reuse_thread_addresses");
  if (jvm.gc.young_gc_interval != never) refuse("a JVM cannot be told how long to pause", "jvm.gc");
  if (scenario.machine.cpu_quota) refuse("a CPU quota takes a container", "machine.cpu_limit");
  for (const ObjectName& object : scenario.objects) {
    if (object.kind != LockKind::ideal && object.kind != LockKind::exclusive) continue;
    const std::string type = object.kind == LockKind::ideal ? "ideal lock" : lock_types()[object.lock_type].name;
    throw InputError(scenario.file, object.line,
                     fmt::format("Java has no {}; to verify, make `{}` a ReentrantLock", type, object.name));
  }
  check_real_thread_counts(scenario);
}

JavaProgram translate_to_java(const Scenario& scenario, const JavaRunPlan& plan) {
  JavaProgram program{.sources = {}, .arguments = java_arguments(scenario, plan)};
  ScenarioTranslator translator(scenario, plan);
  program.sources.push_back({"Scenario.java", translator.source(program.arguments)});
  for (std::size_t i = 0; i < scenario.samples.size(); ++i) program.sources.push_back(translator.samples(i));
  for (const auto& [name, text] : java_support_files()) {
    program.sources.push_back({std::string(name), fmt::format("// Part of a {}.\n{}", java_program_signature, text)});
  }
  return program;
}

}  // namespace locksim
