locks_sources = files(
  'jvm/jdk_profile.cpp',
  'mark_word.cpp',
  'header_cause.cpp',
)
locks_needs = [scheduler]
locks = declare_dependency(
  link_with: static_library('locks', locks_sources, dependencies: locks_needs),
  dependencies: locks_needs,
)
