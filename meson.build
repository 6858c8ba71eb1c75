project(
  'locksim',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'cpp_std=c++20',
    'optimization=2',
    'debug=false',
    'b_ndebug=true',
    # Position-independent code would keep GCC from inlining the interpreter's steps.
    'b_staticpic=false',
    'warning_level=2',
    'unity=on',
    'unity_size=16',
  ],
)

add_project_arguments('-Wshadow', '-Wconversion', '-Wno-sign-conversion', language: 'cpp')
# GCC 12 finds overlaps in std::string's operator+ that are not there.
if meson.get_compiler('cpp').get_id() == 'gcc'
  add_project_arguments('-Wno-restrict', language: 'cpp')
endif

root = include_directories('.')
boost_context = dependency('boost', modules: ['context'], static: true)
fmt = dependency('fmt')
spdlog = dependency('spdlog')
yaml_cpp = dependency('yaml-cpp')
json = dependency('nlohmann_json')
xxhash = dependency('libxxhash')
cli11 = dependency('CLI11')

# For code that drives runs, and is no part of their time.
quick_to_compile = get_option('optimization') == '0' ? [] : ['optimization=1']

# A folder depends only on those before it.
subdir('support')
subdir('sim')
subdir('scheduler')
subdir('locks')
subdir('scenarios')
subdir('reports')
subdir('studies')
subdir('cli')
subdir('tests')

executable('locksim', 'cli/main.cpp', dependencies: cli, install: true)
