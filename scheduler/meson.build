scheduler_sources = files(
  'machine.cpp',
)
scheduler_needs = [sim]
scheduler = declare_dependency(
  link_with: static_library('scheduler', scheduler_sources, dependencies: scheduler_needs),
  dependencies: scheduler_needs,
)
