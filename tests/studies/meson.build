test_sources += files(
  'replay_test.cpp',
)
