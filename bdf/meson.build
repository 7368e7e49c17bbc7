bdf_include = include_directories('include')

libbdf = static_library(
  'bdf',
  'font.cpp',
  'reader.cpp',
  'writer.cpp',
  include_directories: bdf_include,
  dependencies: fmt_dep,
)
