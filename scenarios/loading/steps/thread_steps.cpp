#include <fmt/core.h>

#include "scenarios/loading/steps/forms.hpp"
#include "scenarios/loading/text.hpp"
#include "scenarios/loading/values.hpp"

namespace locksim::loading {
namespace {

Action read_work(const WrittenStep& written) {
  step::Work work{written.scope.time(written.value)};
  if (const Node* poll = written.keys.find("poll")) {
    work.poll_interval = same_word(poll->scalar(), "never") ? never : read_positive_time(*poll);
  }
  return work;
}

Action read_sleep(const WrittenStep& written) { return step::Sleep{written.scope.time(written.value)}; }
Action read_sleep_until(const WrittenStep& written) { return step::SleepUntil{written.scope.time(written.value)}; }

Action read_join(const WrittenStep& written) { return step::Join{written.scope.threads(written.value)}; }

Action read_start(const WrittenStep& written) {
  const ThreadReference threads = written.scope.threads(written.value);
  written.scope.scenario().threads[threads.group].waits_for_start = true;
  return step::Start{threads};
}

void refuse_value(const WrittenStep& written, std::string_view advice) {
  if (written.value.kind == Node::Kind::null || same_word(written.value.text, "true")) return;
  written.value.fail(fmt::format("`{}` takes no value; {}", written.value.key, advice));
}

Action read_yield(const WrittenStep& written) {
  refuse_value(written, "remove it");
  return step::Yield{};
}

Action read_park(const WrittenStep& written) {
  refuse_value(written, "a time goes beside it, under `timeout`");
  return step::Park{written.timeout()};
}

Action read_unpark(const WrittenStep& written) { return step::Unpark{written.scope.threads(written.value)}; }
Action read_interrupt(const WrittenStep& written) {
  const ThreadReference threads = written.scope.threads(written.value);
  written.scope.scenario().threads[threads.group].may_be_interrupted = true;
  return step::Interrupt{threads};
}

}  // namespace

StepForms thread_step_forms() {
  return {
      {{"work", "poll"}, read_work},    {{"sleep"}, read_sleep},   {{"sleep_until"}, read_sleep_until},
      {{"start"}, read_start},          {{"join"}, read_join},     {{"yield"}, read_yield},
      {{"park", "timeout"}, read_park}, {{"unpark"}, read_unpark}, {{"interrupt"}, read_interrupt},
  };
}

}  // namespace locksim::loading
