locks_sources = files(
  'jvm/flags.cpp',
  'jvm/flags/given_flags.cpp',
  'jvm/flags/rules.cpp',
  'jvm/flags/sync_knobs.cpp',
  'jvm/jdk_profile.cpp',
  'mark_word.cpp',
  'header_cause.cpp',
)
locks_needs = [scheduler]
locks = declare_dependency(
  link_with: static_library('locks', locks_sources, dependencies: locks_needs),
  dependencies: locks_needs,
)
