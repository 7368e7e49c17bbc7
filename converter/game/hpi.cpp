#include "tafnt/hpi.h"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "core/message.h"
#include "core/numbers.h"
#include "core/strings.h"
#include "game/hpi_chunk.h"

namespace tafnt {
namespace {

constexpr std::size_t archive_header_size = 20;
constexpr std::size_t folder_record_size = 8;
constexpr std::size_t child_slot_size = 9;
constexpr std::size_t file_record_size = 9;

[[noreturn]] void archive_damage(std::uint64_t at, const std::string& what) {
  throw Error(Error::Kind::damaged, Place::byte(at), what);
}

[[noreturn]] void archive_limit(std::uint64_t at, std::string_view what, std::size_t limit) {
  throw Error(Error::Kind::refused, Place::byte(at),
              fmt::format("{} passes the limit of {}", what, limit));
}

void require_version_1(ByteView header) {
  const auto refuse = [](const char* what) { throw Error(Error::Kind::wrong_format, what); };
  if (!as_text(header).starts_with("HAPI")) {
    refuse("this is not a Total Annihilation archive: it does not begin with HAPI");
  }
  if (header.size() < archive_header_size) {
    archive_damage(header.size(), "the archive ends inside its header; it was cut short");
  }
  if (as_text(header).substr(4, 4) == "BANK") refuse("this is a saved game, which holds no fonts");
  if (u32(header, 4) == 0x20000) {
    refuse("this is a TA: Kingdoms archive, which tafnt does not read");
  }
  if (u32(header, 4) != 0x10000) refuse("this archive is of an unknown version");
}

/// Lists the files of a directory, whose pointers count from the start of the archive.
class DirectoryWalk {
 public:
  explicit DirectoryWalk(ByteView directory) : directory_(directory) {}

  std::vector<Archive::Entry> files(std::uint32_t root) && {
    walk(root, {}, 0);
    return std::move(files_);
  }

 private:
  ByteView part(std::uint64_t at, std::uint64_t size, std::string_view what) const {
    if (at < archive_header_size || at - archive_header_size + size > directory_.size()) {
      archive_damage(at, fmt::format("{} lies outside the archive's directory", what));
    }
    return directory_.subspan(at - archive_header_size, size);
  }

  std::string_view name(std::uint32_t at, std::size_t room) const {
    part(at, 1, "a name");
    const std::string_view text = as_text(directory_).substr(at - archive_header_size, room);
    const std::size_t end = text.find('\0');
    if (end != std::string_view::npos) return text.substr(0, end);
    if (text.size() == room) archive_limit(at, "a path's length", Archive::max_path_length);
    archive_damage(at, "a name runs out of the archive's directory");
  }

  void walk(std::uint32_t at, const std::string& prefix, int depth) {
    if (depth > Archive::max_depth) archive_limit(at, "the depth of folders", Archive::max_depth);
    const ByteView folder = part(at, folder_record_size, "a folder");
    const std::uint64_t count = u32(folder, 0);
    if (count == 0) return;
    if (!visited_.insert(at).second) archive_damage(at, "the archive's folders form a loop");
    const ByteView slots = part(u32(folder, 4), count * child_slot_size, "a folder's list");
    slot_total_ += count;
    if (slot_total_ > Archive::max_entries) {
      archive_limit(at, "the number of entries", Archive::max_entries);
    }

    // Backwards, because of two namesakes the game takes the later.
    std::unordered_set<std::string> taken;
    for (std::size_t i = count; i-- > 0;) {
      const ByteView slot = slots.subspan(i * child_slot_size, child_slot_size);
      const std::string_view own = name(u32(slot, 0), Archive::max_path_length + 1 - prefix.size());
      if (!taken.insert(fold_case(own)).second) continue;
      std::string names = prefix + std::string(own);
      if ((slot[8] & 1) != 0) {
        walk(u32(slot, 4), names + '\0', depth + 1);
      } else {
        const ByteView file = part(u32(slot, 4), file_record_size, "a file's record");
        files_.push_back({std::move(names), u32(file, 0), u32(file, 4), file[8] != 0});
      }
    }
  }

  ByteView directory_;
  std::unordered_set<std::uint32_t> visited_;
  std::uint64_t slot_total_ = 0;
  std::vector<Archive::Entry> files_;
};

}  // namespace

std::string Archive::Entry::label() const {
  // Names have no declared encoding; the game is a Western Windows program.
  std::string text;
  for (const std::uint8_t byte : as_bytes(names)) {
    if (byte < 0x80) {
      text += byte == 0 ? '/' : static_cast<char>(byte);
    } else {
      text += to_utf8(default_codepage().decode(byte));
    }
  }
  return text;
}

Archive::Archive(std::unique_ptr<Source> source) : source_(std::move(source)) {
  const Bytes header =
      source_->read(0, std::min<std::uint64_t>(source_->size(), archive_header_size));
  require_version_1(header);
  if (header[12] != 0xFF) key_ = std::rotl(header[12], 2);

  const std::uint32_t end = u32(header, 8);
  if (end < archive_header_size || end > source_->size()) {
    archive_damage(8, fmt::format("the directory would end at byte {}, and the archive has {}", end,
                                  source_->size()));
  }
  if (end > max_directory_size) archive_limit(8, "the directory's size", max_directory_size);
  const Bytes directory = read(archive_header_size, end - archive_header_size, "the directory");
  entries_ = DirectoryWalk(directory).files(u32(header, 16));
  std::ranges::reverse(entries_);
}

Bytes Archive::read(std::uint64_t offset, std::uint64_t count, std::string_view what) const {
  if (offset < archive_header_size || offset + count > source_->size()) {
    archive_damage(offset, fmt::format("{} of {} bytes lies outside the archive, which has {}",
                                       what, count, source_->size()));
  }
  Bytes bytes = source_->read(offset, count);
  if (key_ != 0) {
    for (std::uint8_t& byte : bytes) byte ^= key_ ^ static_cast<std::uint8_t>(offset++);
  }
  return bytes;
}

bool Archive::has_trailer() const {
  constexpr std::size_t length = 36;  // The year between the two parts is free.
  if (source_->size() < length) return false;
  const Bytes end = source_->read(source_->size() - length, length);
  return as_text(end).starts_with("Copyright ") && as_text(end).ends_with(" Cavedog Entertainment");
}

Bytes Archive::unpack(const Entry& entry) const {
  if (entry.size == 0) return {};
  if (entry.size > max_file_size) archive_limit(entry.offset, "the file's size", max_file_size);
  if (!entry.chunked) return read(entry.offset, entry.size, "the file");

  const std::size_t count = (entry.size + hpi::chunk_size - 1) / hpi::chunk_size;
  const Bytes lengths = read(entry.offset, 4 * count, "the list of chunks");
  std::uint64_t at = std::uint64_t{entry.offset} + lengths.size();
  Bytes content;  // Grows by what has been proved, not by what the record claims.
  for (std::size_t i = 0; i < count; ++i) {
    const std::uint32_t length = u32(lengths, 4 * i);
    if (length > 2 * hpi::chunk_size) archive_damage(at, "a chunk is longer than any can be");
    const std::size_t start = content.size();
    content.resize(std::min<std::size_t>(start + hpi::chunk_size, entry.size));
    hpi::unpack_chunk(read(at, length, "a chunk"), at, std::span(content).subspan(start));
    at += length;
  }
  return content;
}

}  // namespace tafnt
