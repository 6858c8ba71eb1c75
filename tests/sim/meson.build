test_sources += files(
  'due_queue_test.cpp',
  'histogram_test.cpp',
  'random_test.cpp',
  'stacks_test.cpp',
)
