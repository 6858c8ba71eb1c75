test_sources += files(
  'command_line_test.cpp',
  'examples_test.cpp',
  'run_test.cpp',
  'sweep_test.cpp',
)
