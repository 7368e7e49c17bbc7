sources += files(
  'face.cpp',
  'instances.cpp',
  'layers.cpp',
  'matching.cpp',
  'pixel_grid.cpp',
  'raster.cpp',
  'read.cpp',
  'render.cpp',
  'sizer.cpp',
)
