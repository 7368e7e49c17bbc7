sources += files('file_read.cpp', 'file_write.cpp', 'font.cpp')
