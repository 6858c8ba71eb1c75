soak_sources = files('generator.cpp', 'properties.cpp')
test_sources += soak_sources + files('soak_test.cpp')

executable('locksim-soak', 'main.cpp', soak_sources, simulation, dependencies: studies, build_by_default: false)
