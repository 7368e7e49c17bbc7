sources += files('face.cpp', 'read.cpp', 'render.cpp', 'sizer.cpp')
