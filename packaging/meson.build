# What is installed beside the program, which itself needs none of it.
data = get_option('datadir')
source = meson.project_source_root()

foreach what, path : {
  'man': get_option('mandir') / 'man1/locksim.1',
  'bash': data / 'bash-completion/completions/locksim.bash',
  'zsh': data / 'zsh/site-functions/_locksim',
  'fish': data / 'fish/vendor_completions.d/locksim.fish',
  'schema': data / 'locksim/scenario.schema.json',
  'machine-schema': data / 'locksim/machine.schema.json',
}
  custom_target(
    output: import('fs').name(path),
    command: [locksim, 'generate', what],
    capture: true,
    install: true,
    install_dir: import('fs').parent(path),
  )
endforeach

install_subdir(source / 'docs', install_dir: data / 'doc/locksim', strip_directory: true)
install_data('../scripts/sweep.sbatch', install_dir: data / 'locksim')

# All of locksim, `main` included, for users who add a lock of their own: see docs/writing-a-lock.md.
archives = []
foreach folder : folders
  archives += folder / 'lib@0@.a'.format(folder)
endforeach
custom_target(
  input: locksim.extract_all_objects(recursive: false),
  output: 'liblocksim.a',
  command: [find_program('merge-archives'), '@OUTPUT@', '@INPUT@', archives],
  depends: locksim,
  install: true,
  install_dir: get_option('libdir'),
)
foreach folder : ['support', 'sim', 'scheduler', 'locks']
  others = run_command('find', source / folder, '-type', 'f', '!', '-name', '*.hpp', check: true).stdout()
  install_subdir(
    source / folder,
    exclude_files: others.replace(source / folder + '/', '').strip().split('\n'),
    install_dir: get_option('includedir') / 'locksim',
  )
endforeach
import('pkgconfig').generate(
  name: 'locksim',
  description: 'locksim, to be linked with locks of your own',
  libraries: ['-L${libdir}', '-llocksim', boost_context],
  requires: [fmt, spdlog, yaml_cpp, xxhash],
  subdirs: 'locksim',
  # Without its probes, a large frame could step over a stack's guard page.
  extra_cflags: ['-std=c++20', '-fstack-clash-protection'],
)
