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


}  // namespace

StepForms thread_step_forms() {
  return {
      {{"work", "poll"}, read_work},
      {{"sleep"}, read_sleep},
      {{"sleep_until"}, read_sleep_until},
      {{"start"}, read_start},
      {{"join"}, read_join},
  };
}

}  // namespace locksim::loading
