#include "studies/jvm/translation/step_translator.hpp"

#include <algorithm>
#include <numeric>

#include "scenarios/step_tree.hpp"

namespace locksim {

StepTranslator::StepTranslator(const Scenario& scenario, bool is_timed, JavaIdentifiers& identifiers, JavaLines& out)
    : scenario_(scenario), is_timed_(is_timed), identifiers_(identifiers), out_(out) {
  expressions_.variables = identifiers.variables;
  for (const step::New* made : find_steps<step::New>(scenario)) reallocated_.insert(made->name);
}

void StepTranslator::write_body(const ThreadGroup& group, const std::vector<std::string>& own_values) {
  expressions_.own_values = own_values;
  write_steps(group.body);
}

void StepTranslator::write_steps(const Steps& steps) {
  for (const Step& step : steps) {
    line_ = step.line;
    std::visit([this](const auto& action) { this->write(action); }, step.action);
  }
}

void StepTranslator::write_block(const Steps& steps) {
  write_steps(steps);
  out_.close();
}

// Time and threads

void StepTranslator::write(const step::Work& work) {
  if (is_timed_ && work.poll_interval) {
    throw InputError(scenario_.file, line_, "a JVM cannot be told where to poll; remove `poll` to time this");
  }
  out_.line("work({});", time(work.time));
}

void StepTranslator::write(const step::Sleep& sleep) { out_.line("sleep({});", time(sleep.time)); }
void StepTranslator::write(const step::SleepUntil& sleep) { out_.line("sleepUntil({});", time(sleep.time)); }
void StepTranslator::write(const step::Start& start) { out_.line("start({});", threads(start.threads)); }
void StepTranslator::write(const step::Join& join) { out_.line("join({});", threads(join.threads)); }
void StepTranslator::write(const step::Yield& /*yield*/) { out_.line("Thread.yield();"); }
void StepTranslator::write(const step::Park& park) { out_.line("park({});", timeout(park.timeout)); }
void StepTranslator::write(const step::Unpark& unpark) { out_.line("unpark({});", threads(unpark.threads)); }
void StepTranslator::write(const step::Interrupt& interrupt) {
  out_.line("interrupt({});", threads(interrupt.threads));
}

// Objects

void StepTranslator::write(const step::New& made) {
  const std::string& name = identifiers_.objects[made.name];
  const std::string& type = identifiers_.classes[made.class_index];
  const std::optional<std::uint32_t> length = scenario_.classes[made.class_index].array_length;
  if (!scenario_.objects[made.name].indexed) {
    out_.line("{} = new {}{};", name, type, length ? fmt::format("[{}]", *length) : "()");
  } else if (length) {
    out_.line("{} = allocateArrays({}.class, {}, {});", name, type, *length, made.count);
  } else {
    out_.line("{} = allocate({}.class, {});", name, type, made.count);
  }
}

void StepTranslator::write(const step::Wait& wait) {
  out_.line("waitOn({}, {});", object(wait.object), timeout(wait.timeout));
}

void StepTranslator::write(const step::Notify& notify) {
  out_.line("{}.notify{}();", object(notify.object), notify.all ? "All" : "");
}

void StepTranslator::write(const step::Hash& hash) { out_.line("System.identityHashCode({});", object(hash.object)); }
void StepTranslator::write(const step::Gc& gc) { out_.line("{}();", gc.full ? "System.gc" : "youngCollection"); }

void StepTranslator::write(const step::Print& print) {
  out_.line("print({}, {}, {});", object(print.object), next_print_++, java_string(print.label));
}

// Locks

void StepTranslator::write(const step::Sync& sync) {
  const std::uint32_t name = sync.object.name;
  const LockKind kind = scenario_.objects[name].kind;
  const bool may_reenter = is_held(name) && kind != LockKind::semaphore;
  const bool must_ask = is_timed_ && may_reenter && may_change(name);
  const std::string lock =
      kind == LockKind::java_object && !must_ask ? object(sync.object) : evaluated_once(sync.object);
  if (must_ask) out_.line("countUnlessHeld({});", lock);
  if (!may_reenter) count_acquisition();

  if (kind == LockKind::java_object) {
    out_.open("synchronized ({})", lock);
    write_held(name, sync.body);
    out_.close();
  } else if (kind == LockKind::semaphore) {
    out_.line("{}.acquireUninterruptibly();", lock);
    write_held_until(lock + ".release()", name, sync.body);
  } else {
    const std::string side = kind == LockKind::reentrant ? "" : fmt::format(".{}Lock()", sync.reads ? "read" : "write");
    out_.line("{}{}.lock();", lock, side);
    write_held_until(lock + side + ".unlock()", name, sync.body);
  }
}

void StepTranslator::write(const step::TryLock& attempt) {
  const std::string lock = evaluated_once(attempt.object);
  if (attempt.timeout) {
    out_.open("if (tryLock({}, {}))", lock, time(*attempt.timeout));
  } else {
    out_.open("if ({}.tryLock())", lock);
  }
  if (!is_held(attempt.object.name)) {
    count_acquisition();
  } else if (is_timed_) {
    out_.line("if ({}.getHoldCount() == 1) countAcquisition();", lock);
  }
  write_held_until(lock + ".unlock()", attempt.object.name, attempt.branches[0]);
  write_else(attempt.branches[1]);
}

void StepTranslator::write(const step::Await& await) {
  out_.line("await({}, {});", object(await.condition), timeout(await.timeout));
}

void StepTranslator::write(const step::Signal& signal) {
  out_.line("{}.signal{}();", object(signal.condition), signal.all ? "All" : "");
}

void StepTranslator::write(const step::Acquire& acquire) {
  out_.line("{}.acquireUninterruptibly();", object(acquire.semaphore));
  count_acquisition();
}

void StepTranslator::write(const step::Release& release) { out_.line("{}.release();", object(release.semaphore)); }

void StepTranslator::write(const step::Put& put) {
  out_.line("put({});", object(put.queue));
  count_acquisition();
}

void StepTranslator::write(const step::Take& take) {
  out_.line("take({});", object(take.queue));
  count_acquisition();
}

void StepTranslator::write_held(std::uint32_t name, const Steps& body) {
  held_.push_back(name);
  write_steps(body);
  held_.pop_back();
}

void StepTranslator::write_held_until(const std::string& unlock, std::uint32_t name, const Steps& body) {
  out_.open("try");
  write_held(name, body);
  out_.reopen("finally");
  out_.line("{};", unlock);
  out_.close();
}

void StepTranslator::count_acquisition() {
  if (is_timed_) out_.line("countAcquisition();");
}

bool StepTranslator::is_held(std::uint32_t name) const { return std::ranges::count(held_, name) != 0; }

bool StepTranslator::may_change(std::uint32_t name) const {
  return scenario_.objects[name].indexed || reallocated_.contains(name);
}

// Control flow

void StepTranslator::write(const step::CountedLoop& loop) {
  const std::string variable = loop_variable(loop.variable.empty() ? "round" : loop.variable);
  std::string start = expressions_.number(loop.first);
  std::string last = expressions_.number(loop.last);
  if (loop.last.op != Expression::Operator::constant) {
    const std::string kept = loop_variable("last " + variable);
    start += fmt::format(", {} = {}", kept, last);
    last = kept;
  }
  out_.open("for (long {0} = {1}; {0} <= {2}{3}; {0}++)", variable, start, last,
            is_timed_ || scenario_.duration ? " && running()" : "");
  expressions_.locals.push_back(variable);
  write_block(loop.body);
  expressions_.locals.pop_back();
}

void StepTranslator::write(const step::Forever& loop) {
  out_.open("while (running())");
  write_block(loop.body);
}

// A busy wait is no progress.
void StepTranslator::write(const step::While& loop) {
  out_.open("while ({} && ({}))", loop.body.empty() ? "!isStopped()" : "running()",
            expressions_.condition(loop.condition));
  write_block(loop.body);
}

void StepTranslator::write(const step::Serve& serve) {
  const std::string arrival = identifiers_.names.claim("arrival");
  out_.open("while (running())");
  out_.line("long {} = awaitRequest({}, {});", arrival, identifiers_.last_arrivals[serve.group],
            time(scenario_.threads[serve.group].arrivals.value_or(TimeDistribution{})));
  write_steps(serve.body);
  out_.line("recordLatency({}, {});", latency_of_pool(scenario_, serve.group), arrival);
  out_.close();
}

void StepTranslator::write(const step::If& branch) {
  out_.open("if ({})", expressions_.condition(branch.condition));
  write_steps(branch.branches[0]);
  write_else(branch.branches[1]);
}

void StepTranslator::write_else(const Steps& steps) {
  if (!steps.empty()) out_.reopen("else");
  write_block(steps);
}

void StepTranslator::write(const step::Choose& choice) {
  const std::vector<std::uint64_t>& weights = choice.weights_so_far;
  const std::uint64_t unit = std::accumulate(weights.begin(), weights.end(), weights.back(),
                                             [](std::uint64_t a, std::uint64_t b) { return std::gcd(a, b); });
  const std::string lot = identifiers_.names.claim("lot");
  out_.line("long {} = Draw.random({}L);", lot, weights.back() / unit);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    const std::string test = fmt::format("if ({} < {}L)", lot, weights[i] / unit);
    if (i == 0) {
      out_.open("{}", test);
    } else {
      out_.reopen(i + 1 == weights.size() ? "else" : "else " + test);
    }
    write_steps(choice.branches[i]);
  }
  out_.close();
}

void StepTranslator::write(const step::Measure& measure) {
  const std::string began = identifiers_.names.claim("began");
  out_.line("long {} = now(); // {}", began, java_string(scenario_.blocks[measure.block]));
  write_steps(measure.body);
  out_.line("recordLatency({}, {});", measure.block, began);
}

void StepTranslator::write(const step::Set& set) {
  out_.line("{} = {};", expressions_.variables[set.variable], expressions_.number(set.value));
}

void StepTranslator::write(const step::Let& let) {
  out_.line("{} = {};", expressions_.own_values[let.own_value], expressions_.number(let.value));
}

void StepTranslator::write(const step::Assert& assertion) {
  out_.line("check({}, {});", expressions_.condition(assertion.condition), line_);
}

// Operands

std::string StepTranslator::object(const ObjectReference& reference) const {
  const std::string& name = identifiers_.objects[reference.name];
  const Expression& index = reference.index;
  if (reference.at_random) return fmt::format("Draw.from({})", name);
  if (index.op == Expression::Operator::zipf && index.operands.empty()) {
    return fmt::format("Draw.zipf({}, {})", java_double(index.value), name);
  }
  return scenario_.objects[reference.name].indexed ? fmt::format("{}[{}]", name, expressions_.index(index)) : name;
}

std::string StepTranslator::evaluated_once(const ObjectReference& reference) {
  if (!may_change(reference.name)) return object(reference);
  std::string lock = identifiers_.names.claim("lock");
  out_.line("{} {} = {};", java_type(scenario_.objects[reference.name].kind), lock, object(reference));
  return lock;
}

std::string StepTranslator::threads(const ThreadReference& reference) const {
  const std::string& group = identifiers_.groups[reference.group];
  return reference.copy ? fmt::format("{}[{}]", group, expressions_.index(*reference.copy)) : group;
}

std::string StepTranslator::time(const TimeDistribution& time) const {
  using enum TimeDistribution::Shape;
  std::string first = java_time(time.first);
  switch (time.shape) {
    case constant: return first;
    case exponential: return fmt::format("Draw.exp({})", first);
    case uniform: return fmt::format("Draw.uniform({}, {})", first, java_time(time.second));
    case lognormal: return fmt::format("Draw.lognormal({}, {})", first, java_double(time.second));
    case pareto: return fmt::format("Draw.pareto({}, {})", first, java_double(time.second));
    case measured: break;
  }
  const auto& all = scenario_.samples;
  const auto own = std::ranges::find(all, time.samples, [](const auto& times) { return times->data(); });
  return fmt::format("Draw.measured({})", identifiers_.samples[own - all.begin()]);
}

std::string StepTranslator::timeout(const std::optional<TimeDistribution>& timeout) const {
  return timeout ? time(*timeout) : "FOREVER";
}

std::string StepTranslator::loop_variable(const std::string& wanted) {
  std::string& variable = loop_variables_[{wanted, expressions_.locals.size()}];
  if (variable.empty()) variable = identifiers_.names.claim(wanted);
  return variable;
}

}  // namespace locksim
