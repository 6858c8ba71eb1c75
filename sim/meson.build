sim_sources = files(
  'due_queue.cpp',
  'engine.cpp',
  'event_stream.cpp',
  'histogram.cpp',
  'stack_memory.cpp',
  'stack_overflow.cpp',
  'stacks.cpp',
)
sim_needs = [support, boost_context]
sim = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_needs),
  dependencies: sim_needs,
)
