sources += files('contours.cpp', 'names.cpp', 'read.cpp', 'sfnt.cpp', 'write.cpp')
