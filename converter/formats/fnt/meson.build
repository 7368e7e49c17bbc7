sources += files('read.cpp', 'write.cpp')
