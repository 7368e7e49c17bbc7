sources += files(
  'canvas.cpp',
  'draw.cpp',
  'file.cpp',
  'ink_cells.cpp',
  'menu_cells.cpp',
  'read.cpp',
  'soft.cpp',
  'strip.cpp',
)
