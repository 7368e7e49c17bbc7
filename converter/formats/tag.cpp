#include "formats/tag.h"

#include <zlib.h>

#include "core/message.h"
#include "core/numbers.h"

namespace tafnt::tag {
namespace {

// The magic, the page's number in 2 bytes, and the CRC-32 of those 6. Users store this.
constexpr std::string_view magic = "TAcp";
constexpr std::size_t checked_size = whole_size - 4;

}  // namespace

void append(Bytes& file, const CodePage& page) {
  if (!page.is_chosen()) return;
  const std::size_t start = file.size();
  file.insert(file.end(), magic.begin(), magic.end());
  append_number(file, page.number, 2);
  append_number(file, crc32(0, &file[start], checked_size), 4);
}

Found read(ByteView file, std::size_t used, Notices& notices) {
  // A tool may have padded the file, so the tag need not be the very last thing.
  const std::size_t at = as_text(file).find(magic, used);
  if (at == std::string_view::npos) return {};
  const ByteView tag = file.subspan(at, std::min(whole_size, file.size() - at));
  if (tag.size() < whole_size || u32(tag, checked_size) != crc32(0, tag.data(), checked_size)) {
    notices.warn("the tag that names the code page is damaged, so the page is not known",
                 Place::byte(at), {Remedy::codepage});
    return {.at = at, .size = tag.size()};
  }
  const int number = u16(tag, magic.size());
  if (const CodePage* page = find_codepage(number)) return {page, at, whole_size};
  throw Error(Error::Kind::refused, Place::byte(at),
              fmt::format("a later tafnt made this font (code page {}); please upgrade", number));
}

}  // namespace tafnt::tag
