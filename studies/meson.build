studies_sources = files(
  'replay.cpp',
)
studies_needs = [reports]
studies = declare_dependency(
  link_with: static_library('studies', studies_sources, dependencies: studies_needs),
  dependencies: studies_needs,
)
