test_sources += files(
  'explore_test.cpp',
  'jvm/calibration_test.cpp',
  'jvm/verify_test.cpp',
  'replay_test.cpp',
  'sweep_test.cpp',
)
