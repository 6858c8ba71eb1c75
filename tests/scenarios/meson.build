test_sources += files(
  'blame/blame_test.cpp',
  'distributions_test.cpp',
  'expression_test.cpp',
  'jit/plan_test.cpp',
  'loading/load_test.cpp',
  'loading/mistakes_test.cpp',
  'running/control_test.cpp',
  'running/deadlock_test.cpp',
  'running/library_test.cpp',
  'running/pool_test.cpp',
  'running/run_test.cpp',
)
