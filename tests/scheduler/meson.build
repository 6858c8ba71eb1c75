test_sources += files(
  'contention_test.cpp',
  'pull_record_test.cpp',
  'run_queue_test.cpp',
  'safepoints_test.cpp',
  'scheduler_test.cpp',
  'topology_test.cpp',
)
