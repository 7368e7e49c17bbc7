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
  input: 'core/make_codepages.py',
  command: [python, '@INPUT@', '@OUTPUT@'],
)

decompositions = custom_target(
  output: 'decompositions.inc',
  input: ['core/make_decompositions.py', 'core/make_codepages.py'],
  command: [python, '-B', '@INPUT0@', '@OUTPUT@'],
)

sources = files(
  'core/accents.cpp',
  'core/bits.cpp',
  'core/codepage.cpp',
  'core/codes.cpp',
  'core/color.cpp',
  'core/font.cpp',
  'core/menu.cpp',
  'core/menu_look.cpp',
  'core/message.cpp',
  'core/metrics.cpp',
  'core/palette.cpp',
  'core/strokes.cpp',
  'core/typeface.cpp',
  'core/unicode.cpp',
  'draw/labels.cpp',
  'draw/lettering.cpp',
  'draw/painter.cpp',
  'draw/picture.cpp',
  'draw/png_read.cpp',
  'draw/png_write.cpp',
  'draw/render.cpp',
  'draw/specimen.cpp',
  'draw/spelling.cpp',
  'draw/text.cpp',
  'formats/load.cpp',
  'formats/plain_text.cpp',
  'formats/properties.cpp',
  'formats/signature.cpp',
  'formats/table.cpp',
  'formats/tag.cpp',
  'game/briefing.cpp',
  'game/extract.cpp',
  'game/folder.cpp',
  'game/hpi.cpp',
  'game/hpi_chunk.cpp',
  'game/language/audit.cpp',
  'game/language/check.cpp',
  'game/language/encode.cpp',
  'game/language/findings.cpp',
  'game/language/localize.cpp',
  'game/language/passages.cpp',
  'game/language/roles.cpp',
  'game/language/sources.cpp',
  'game/language/table.cpp',
  'game/tdf.cpp',
  'inspect/check.cpp',
  'inspect/diff.cpp',
  'inspect/slips.cpp',
  'io/paths.cpp',
  'io/read.cpp',
  'io/write.cpp',
  'shape/charmap.cpp',
  'shape/donor.cpp',
  'shape/extend.cpp',
  'shape/fit.cpp',
  'shape/gaps.cpp',
  'shape/glyph_edit.cpp',
  'shape/letters/art.cpp',
  'shape/letters/cyrillic.cpp',
  'shape/letters/greek.cpp',
  'shape/letters/kit.cpp',
  'shape/letters/latin.cpp',
  'shape/letters/marks.cpp',
  'shape/letters/recipes.cpp',
  'shape/letters/recognize.cpp',
  'shape/letters/resize.cpp',
  'shape/letters/signs.cpp',
  'shape/letters/workshop.cpp',
  'shape/menu_fit.cpp',
  'shape/merge.cpp',
  'shape/ruling.cpp',
  'shape/scale.cpp',
  'shape/settings.cpp',
  'shape/squeeze.cpp',
)

# Each format adds its sources.
subdir('formats/bdf')
subdir('formats/fnt')
subdir('formats/freetype')
subdir('formats/gaf')
subdir('formats/grid')
subdir('formats/truetype')

# Static, so that the program starts fast and the plug-in is one file.
libtafnt = static_library(
  'tafnt',
  codepages,
  decompositions,
  sources,
  windows ? 'io/win32.cpp' : 'io/posix.cpp',  # Last, so that a unity build spreads no macros.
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
