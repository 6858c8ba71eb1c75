#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "scenarios/running/program.hpp"
#include "scenarios/running/world.hpp"
#include "sim/random.hpp"

namespace locksim {

class Condition;

// A Java thread that runs a program. Its loop is in interpreter.cpp, the less frequent steps in steps/, and the
// JIT's hooks in hot_code.cpp.
class Interpreter final : public JavaThread, private Evaluator {
 public:
  Interpreter(World& world, const Program& program, std::uint32_t copy);

  std::uint64_t acquisitions() const { return acquisitions_; }

 private:
  Time proceed() override;

  // Every step that touches anything shared begins with a poll: the work before it is done, and safepoints get their
  // chance.
  [[gnu::always_inline]] void arrive_at(Line step_line) {
    poll();
    set_line(step_line);
  }

  // Where a thread sleeps without a stack.
  enum class Rest : std::uint8_t { before_start, before_step, in_ideal_queue, asleep };
  Time rest_until(Time due, Rest where, const Instruction& next) {
    rest_ = where;
    resting_before_ = &next;
    return due;
  }
  // False if it has yet to get a core.
  bool wake_from_rest();

  void compute(const Instruction& instruction);
  void enter_object(const Instruction& instruction);
  void exit_object(const Instruction& instruction);
  bool try_enter_ideal(const Instruction& instruction);
  void exit_ideal(const Instruction& instruction);
  // Returns the deadline, unless there is no need to sleep.
  [[gnu::noinline]] std::optional<Time> fall_asleep(const Instruction& instruction);
  bool begin_loop(const Instruction& instruction);
  bool is_last_iteration(const Instruction& instruction) const {
    return locals_[instruction.local] == loop_ends_[instruction.local];
  }
  void take_back_edge(const Instruction& instruction);

  [[gnu::noinline]] void enter_exclusive(const Instruction& instruction);
  [[gnu::noinline]] void exit_exclusive(const Instruction& instruction);
  [[gnu::noinline]] void enter_shared(const Instruction& instruction);
  [[gnu::noinline]] void exit_shared(const Instruction& instruction);
  [[gnu::noinline]] bool try_lock(const Step& step);
  bool is_semaphore(const Lockable& lock) const;

  [[gnu::noinline]] bool condition_holds(const Step& step);
  [[gnu::noinline]] std::size_t choose(const Step& step);
  [[gnu::noinline]] void pace();
  [[gnu::noinline]] void watch(const Step& step);
  void spin_while_unchanged(const Word<std::int64_t>& word, std::int64_t value);
  [[gnu::noinline]] void begin_block(const Instruction& instruction);
  [[gnu::noinline]] void end_block(const Instruction& instruction);
  [[gnu::noinline]] void take_request(const Instruction& instruction);
  [[gnu::noinline]] void finish_request(const Instruction& instruction);

  // These three say whether to skip the next instruction.
  [[gnu::noinline]] bool run_hook(const Instruction& instruction);
  bool skip_enter(const Instruction& instruction, const jit::SyncPlan& plan);
  bool skip_exit();
  void count_removed(const Lockable& lock, bool outermost, const jit::SyncPlan& plan);
  void end_iteration(const Instruction& instruction, const jit::LoopPlan& plan);
  void change_poll_interval(Time interval);
  bool ends_group_of(std::uint64_t iterations, const Instruction& instruction) const;
  bool is_hot() const { return back_edges_until_hot_ == 0; }

  [[gnu::noinline]] void perform(const Step& step);
  void perform(const step::Work& work);
  void perform(const step::New& allocation);
  void perform(const step::Wait& wait);
  void perform(const step::Notify& notify);
  void perform(const step::Hash& hash);
  void perform(const step::Gc& gc);
  void perform(const step::Start& start);
  void perform(const step::Join& join);
  void perform(const step::Print& print);
  void perform(const step::Yield& yield);
  void perform(const step::Park& park);
  void perform(const step::Unpark& unpark);
  void perform(const step::Interrupt& interrupt);
  void perform(const step::Await& await);
  void perform(const step::Signal& signal);
  void perform(const step::Acquire& acquire);
  void perform(const step::Release& release);
  void perform(const step::Put& put);
  void perform(const step::Take& take);
  void perform(const step::Set& set);
  void perform(const step::Let& let);
  void perform(const step::Assert& assertion);

  Lockable& resolve(const ObjectReference& reference) {
    if (reference.index.op != Expression::Operator::constant) return resolve_slowly(reference);
    const std::span<Lockable* const> objects = world_->names.objects(reference.name, copy_);
    const std::uint64_t index =
        reference.at_random && objects.size() > 1 ? random_.below(objects.size()) : reference.index.value;
    if (index >= objects.size()) [[unlikely]] {
      fail_to_resolve(reference, static_cast<std::int64_t>(index));
    }
    return *objects[index];
  }
  [[gnu::noinline]] Lockable& resolve_slowly(const ObjectReference& reference);
  std::span<JavaThread* const> resolve(const ThreadReference& reference);
  Object& resolve_held(const ObjectReference& reference, std::string_view step_name);
  Condition& resolve_held_condition(const ObjectReference& reference);
  Time draw_timeout(const std::optional<TimeDistribution>& timeout) { return timeout ? timeout->draw(random_) : never; }
  std::int64_t evaluate(const Expression& expression) {
    return expression.op == Expression::Operator::constant ? expression.value : evaluate_slowly(expression);
  }
  [[gnu::noinline]] std::int64_t evaluate_slowly(const Expression& expression);
  std::int64_t value_of(const Expression& term, std::int64_t argument) override;
  std::string describe_values(const Expression& expression, const std::vector<std::string>& locals) const;
  // "FILE:LINE: TEXT (in THREAD, at TIME)", as an InputError has it.
  InputError mistake(std::string_view text) const;

  [[gnu::noinline]] void count_timeless_round(const Instruction& back_edge, Time time);
  [[noreturn, gnu::cold]] void fail(std::string_view cause) const;
  [[noreturn, gnu::cold]] void fail_to_resolve(const ObjectReference& reference, std::int64_t index) const;

  Rest rest_ = Rest::before_start;
  const Instruction* resting_before_;
  Random random_;
  World* world_;
  std::uint32_t copy_;
  Time last_back_edge_ = never;
  std::uint64_t acquisitions_ = 0;
  const Program* program_;
  std::vector<std::int64_t> locals_;
  std::vector<std::int64_t> loop_ends_;  // by the loop variable's slot
  std::uint32_t back_edges_until_hot_ = 0;
  bool lock_passed_on_ = false;
  std::vector<Object*> skipped_entries_;  // of the removable blocks that it is in; null for one entered for real
  std::vector<std::int64_t> own_values_;
  std::vector<std::pair<std::size_t, std::int64_t>> variables_read_;  // by the last expression, and what they held
  std::vector<Time> block_starts_;  // of the `measure` blocks that it is in, and its request's arrival
  std::uint64_t writes_seen_ = 0;   // as it began to test its last condition
  const std::function<bool()> has_missed_a_write_ = [this] { return writes_seen_ != world_->writes; };
};

}  // namespace locksim
