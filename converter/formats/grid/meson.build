sources += files(
  'canvas.cpp',
  'draw.cpp',
  'file.cpp',
  'ink_cells.cpp',
  'read.cpp',
  'soft.cpp',
  'strip.cpp',
)
