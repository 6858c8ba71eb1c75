scenarios_sources = files(
  'scenario.cpp',
)
scenarios_needs = [locks, yaml_cpp]
scenarios = declare_dependency(
  link_with: static_library('scenarios', scenarios_sources, dependencies: scenarios_needs),
  dependencies: scenarios_needs,
)
