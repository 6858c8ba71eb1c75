project(
  'locksim',
  'cpp',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'cpp_std=c++20',
    'buildtype=release',
    'b_ndebug=if-release',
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

# -O3 only makes the first build longer, and code that merely drives runs needs less still.
is_release = get_option('optimization') == '3'
add_project_arguments(is_release ? ['-O2'] : [], language: 'cpp')
quick_to_compile = is_release ? ['-O1'] : []

root = include_directories('.')
boost_context = dependency('boost', modules: ['context'], static: true)
fmt = dependency('fmt')
spdlog = dependency('spdlog')
yaml_cpp = dependency('yaml-cpp')
json = dependency('nlohmann_json')
xxhash = dependency('libxxhash')
cli11 = dependency('CLI11')

# A folder depends only on those before it.
folders = ['support', 'sim', 'scheduler', 'locks', 'scenarios', 'reports', 'studies', 'cli']
foreach folder : folders
  subdir(folder)
endforeach
subdir('tests')

locksim = executable('locksim', 'cli/main.cpp', dependencies: cli, install: true)
subdir('packaging')
