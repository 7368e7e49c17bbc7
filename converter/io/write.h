// What write_file() would meet at a path.
#pragma once

#include "tafnt/file.h"

namespace tafnt {

/// Whether writing to `path` feeds a device or a stream that is open already, such as /dev/stdout.
bool is_device(const Path& path);

/// Whether the file has just this content.
bool holds(const Path& path, ByteView content);

/// Throws Error, as write_file() would under Existing::keep, unless the file holds `content`.
void require_content(const Path& path, ByteView content);

}  // namespace tafnt
