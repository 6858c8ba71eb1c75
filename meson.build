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

# All of locksim, `main` included, for users who add a lock of their own: see docs/writing-a-lock.md.
lock_library = static_library('locksim', 'cli/main.cpp', dependencies: cli, install: true)
foreach folder : ['support', 'sim', 'scheduler', 'locks']
  install_subdir(folder, install_dir: get_option('includedir') / 'locksim')
endforeach
import('pkgconfig').generate(
  lock_library,
  description: 'locksim, to be linked with locks of your own',
  subdirs: 'locksim',
  extra_cflags: '-std=c++20',
)
