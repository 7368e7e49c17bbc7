sources += files(
  'backdrop.cpp',
  'canvas.cpp',
  'draw.cpp',
  'file.cpp',
  'ink_cells.cpp',
  'menu_cells.cpp',
  'read.cpp',
  'sheet.cpp',
  'soft.cpp',
  'spill.cpp',
  'strip.cpp',
)
