studies_sources = files(
  'explore/coverage_text.cpp',
  'explore/depth_first.cpp',
  'explore/explore.cpp',
  'explore/shrink.cpp',
  'jvm/header_run.cpp',
  'jvm/java_program.cpp',
  'jvm/java_text.cpp',
  'jvm/jdk.cpp',
  'jvm/process.cpp',
  'jvm/timing_noise.cpp',
  'jvm/verify.cpp',
  'jvm/verify_report.cpp',
  'replay.cpp',
  'sweep/axis.cpp',
  'sweep/comparison_text.cpp',
  'sweep/estimate.cpp',
  'sweep/journal.cpp',
  'sweep/outcome.cpp',
  'sweep/plan.cpp',
  'sweep/progress.cpp',
  'sweep/results_csv.cpp',
  'sweep/sweep_page.cpp',
  'sweep/workers.cpp',
)
java_support_files = custom_target(
  input: files('jvm/java/Actor.java', 'jvm/java/Harness.java', 'jvm/java/Probe.java'),
  output: 'java_support_files.cpp',
  command: embed,
)
studies_needs = [reports]
studies = declare_dependency(
  link_with: static_library('studies', studies_sources, java_support_files, cpp_args: quick_to_compile, dependencies: studies_needs),
  dependencies: studies_needs,
)
