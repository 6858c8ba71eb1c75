test_sources += files(
  'ideal_lock_test.cpp',
  'jvm/flags_test.cpp',
  'monitor/spinning_test.cpp',
  'recorded_test.cpp',
  'synchronized/races_test.cpp',
)
