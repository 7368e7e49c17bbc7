public_include = include_directories('include')
private_include = include_directories('.')
system_deps = [freetype_dep, png_dep, zlib_dep]

# What links these libraries chooses between their shared and their static form.
header_deps = [fmt_dep]
foreach each : system_deps
  header_deps += each.partial_dependency(compile_args: true, includes: true)
endforeach

codepages = custom_target(
  output: 'codepages.inc',
  input: 'model/make_codepages.py',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

# Static, so that the program starts fast and the plug-in is one file.
libtafnt = static_library(
  'tafnt',
  codepages,
  'draw/labels.cpp',
  'draw/picture.cpp',
  'draw/render.cpp',
  'draw/specimen.cpp',
  'draw/text.cpp',
  'formats/bdf_export.cpp',
  'formats/fnt_read.cpp',
  'formats/fnt_write.cpp',
  'formats/grid_draw.cpp',
  'formats/grid_read.cpp',
  'formats/grid_strip.cpp',
  'formats/png.cpp',
  'formats/save.cpp',
  'formats/signature.cpp',
  'game/extract.cpp',
  'game/hpi.cpp',
  'game/hpi_chunk.cpp',
  'import/bdf_import.cpp',
  'import/charmap.cpp',
  'import/face.cpp',
  'import/face_import.cpp',
  'import/fit.cpp',
  'import/load.cpp',
  'import/merge.cpp',
  'import/sizer.cpp',
  'inspect/check.cpp',
  'inspect/diff.cpp',
  'io/path.cpp',
  'io/read.cpp',
  'io/write.cpp',
  windows ? 'io/win32.cpp' : 'io/posix.cpp',
  'model/bits.cpp',
  'model/codepage.cpp',
  'model/codes.cpp',
  'model/font.cpp',
  'model/message.cpp',
  'model/metrics.cpp',
  'model/unicode.cpp',
  objects: libbdf.extract_all_objects(recursive: false),
  include_directories: [public_include, bdf_include],
  dependencies: header_deps,
  install: true,
)
install_subdir('include/tafnt', install_dir: get_option('includedir'))

tafnt_dep = declare_dependency(
  link_with: libtafnt,
  include_directories: public_include,
  dependencies: system_deps,
)
meson.override_dependency('tafnt', tafnt_dep)

import('pkgconfig').generate(
  name: 'tafnt',
  description: 'Total Annihilation bitmap fonts (C++20)',
  libraries: ['-L${libdir}', '-ltafnt'],
  requires: ['freetype2', 'libpng', 'zlib'],
)

# For our own programs, which may also see the private headers.
internal_dep = declare_dependency(
  include_directories: [private_include, bdf_include],
  dependencies: [tafnt_dep, fmt_dep],
)

subdir('cli')
