test_sources += files(
  'running/deadlock_test.cpp',
  'running/run_test.cpp',
)
