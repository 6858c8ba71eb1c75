test_sources += files('jvm/flags_test.cpp')
