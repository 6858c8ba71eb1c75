gtest = [dependency('gtest_main', required: false), dependency('gmock', required: false)]
if not (gtest[0].found() and gtest[1].found())
  subdir_done()
endif

source_dir_macro = '-DLOCKSIM_SOURCE_DIR="@0@"'.format(meson.project_source_root())
simulation = files('simulation.cpp')
test_sources = simulation
subdir('sim')
subdir('scheduler')
subdir('locks')
subdir('scenarios')
subdir('reports')
subdir('studies')
subdir('cli')
subdir('soak')
subdir('fuzz')

tests = executable(
  'locksim-tests',
  test_sources,
  cpp_args: source_dir_macro,
  dependencies: [cli, gtest],
  override_options: ['optimization=0'],
  build_by_default: false,
)
test('unit', tests, protocol: 'gtest', timeout: 600)
