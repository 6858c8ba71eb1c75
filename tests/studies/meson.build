test_sources += files(
  'jvm/verify_test.cpp',
  'replay_test.cpp',
  'sweep_test.cpp',
)
