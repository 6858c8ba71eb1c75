test_sources += files(
  'jvm/verify_test.cpp',
  'replay_test.cpp',
)
