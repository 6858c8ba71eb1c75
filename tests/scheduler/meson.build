test_sources += files('safepoints_test.cpp', 'scheduler_test.cpp')
