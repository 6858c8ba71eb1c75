support_sources = files(
  'suggestion.cpp',
  'units.cpp',
)
support_needs = [declare_dependency(include_directories: root), fmt]
support = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: support_needs),
  dependencies: support_needs,
)

embed = [find_program('embed.py'), '@OUTPUT@', '@INPUT@']
