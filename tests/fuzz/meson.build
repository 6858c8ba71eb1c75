fuzz_sources = files('brief_run.cpp', 'mutation.cpp', 'targets.cpp')
test_sources += fuzz_sources + files('fuzz_test.cpp')

# `run`, beside this file, sets up such a build.
if get_option('cpp_args').contains('-fsanitize=fuzzer-no-link')
  executable(
    'locksim-fuzz',
    'main.cpp',
    fuzz_sources,
    cpp_args: source_dir_macro,
    link_args: '-fsanitize=fuzzer',
    dependencies: studies,
  )
endif
