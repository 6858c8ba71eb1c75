test_sources += files(
  'command_line_test.cpp',
  'run_test.cpp',
)
