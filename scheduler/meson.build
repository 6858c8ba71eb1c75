scheduler_sources = files(
  'carriers.cpp',
  'director.cpp',
  'machine.cpp',
  'mutator.cpp',
  'noise.cpp',
  'park_event.cpp',
  'safepoints.cpp',
  'scheduler.cpp',
  'sharing/balancer.cpp',
  'sharing/run_queue.cpp',
  'spin_sleep.cpp',
  'task.cpp',
  'throttling.cpp',
  'time_sharing.cpp',
)
scheduler_needs = [sim]
scheduler = declare_dependency(
  link_with: static_library('scheduler', scheduler_sources, dependencies: scheduler_needs),
  dependencies: scheduler_needs,
)
