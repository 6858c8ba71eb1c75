cli_sources = files(
  'command.cpp',
  'command_line.cpp',
  'commands/calibrate.cpp',
  'commands/decode.cpp',
  'commands/examples.cpp',
  'commands/explore.cpp',
  'commands/generate.cpp',
  'commands/replay.cpp',
  'commands/run.cpp',
  'commands/sweep.cpp',
  'commands/verify.cpp',
  'console.cpp',
  'generated/completion.cpp',
  'generated/man_page.cpp',
  'generated/schema.cpp',
  'reported_run.cpp',
  'scenario_options.cpp',
)
cli_sources += custom_target(input: example_scenarios, output: 'example_files.cpp', command: embed)
cli_sources += custom_target(input: 'generated/schema.json', output: 'schema_outline.cpp', command: embed)
version_macro = '-DLOCKSIM_VERSION="@0@"'.format(meson.project_version())
cli_needs = [studies, spdlog, cli11]
cli = declare_dependency(
  link_with: static_library('cli', cli_sources, cpp_args: quick_to_compile + version_macro, dependencies: cli_needs),
  dependencies: cli_needs,
)
