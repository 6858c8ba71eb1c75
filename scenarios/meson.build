scenarios_sources = files(
  'expression.cpp',
  'loading/expectations.cpp',
  'loading/expression_parser.cpp',
  'loading/load.cpp',
  'loading/names.cpp',
  'loading/node.cpp',
  'loading/params.cpp',
  'loading/platform.cpp',
  'loading/scope.cpp',
  'loading/settings.cpp',
  'loading/steps.cpp',
  'loading/text.cpp',
  'loading/values.cpp',
  'loading/yaml_reader.cpp',
  'printed_header.cpp',
  'running/deadlock.cpp',
  'running/interpreter.cpp',
  'running/names.cpp',
  'running/program.cpp',
  'running/run.cpp',
  'running/steps.cpp',
  'scenario.cpp',
)
scenarios_needs = [locks, yaml_cpp]
scenarios = declare_dependency(
  link_with: static_library('scenarios', scenarios_sources, dependencies: scenarios_needs),
  dependencies: scenarios_needs,
)
