test_sources += files('histogram_test.cpp')
