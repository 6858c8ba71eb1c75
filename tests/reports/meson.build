test_sources += files(
  'bottlenecks_test.cpp',
  'data_test.cpp',
  'headers_test.cpp',
  'html_test.cpp',
  'output_folder_test.cpp',
  'terminal_test.cpp',
  'text_test.cpp',
  'trace_test.cpp',
)
