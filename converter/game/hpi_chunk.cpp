#include "game/hpi_chunk.h"

#include <zlib.h>

#include <array>
#include <numeric>

#include "core/message.h"
#include "core/numbers.h"

namespace tafnt::hpi {
namespace {

enum Method { lz77 = 1, deflate = 2 };

/// Returns whether `in` ends with its end mark, having given exactly `out`.
bool unpack_lz77(ByteView in, std::span<std::uint8_t> out) {
  std::array<std::uint8_t, 4096> ring{};
  std::size_t made = 0;
  const auto put = [&](std::uint8_t byte) {
    out[made++] = byte;
    ring[made % ring.size()] = byte;  // The ring is written from place 1 on.
  };

  std::size_t at = 0;
  for (unsigned control = 1; at < in.size(); control >>= 1) {
    if (control == 1) control = in[at++] | 0x100U;  // The marker bit counts off eight items.
    if ((control & 1) == 0) {
      if (at == in.size() || made == out.size()) return false;
      put(in[at++]);
      continue;
    }
    if (in.size() - at < 2) return false;
    const std::size_t from = (in[at] | in[at + 1] << 8) >> 4;
    const std::size_t length = (in[at] & 15) + 2;
    at += 2;
    if (from == 0) return made == out.size();
    if (length > out.size() - made) return false;
    for (std::size_t i = 0; i < length; ++i) put(ring[(from + i) % ring.size()]);
  }
  return false;
}

/// One archiver leaves out the stream's closing Adler-32. The chunk has a checksum of its own.
bool unpack_deflate(std::span<std::uint8_t> in, std::span<std::uint8_t> out) {
  z_stream stream{};
  stream.next_in = in.data();
  stream.avail_in = static_cast<uInt>(in.size());
  stream.next_out = out.data();
  stream.avail_out = static_cast<uInt>(out.size());
  if (inflateInit(&stream) != Z_OK) throw std::bad_alloc();
  const int result = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  constexpr int in_last_block = 64;
  const bool lacks_sum =
      result == Z_BUF_ERROR && stream.avail_in == 0 && (stream.data_type & in_last_block) != 0;
  return stream.avail_out == 0 && (result == Z_STREAM_END || lacks_sum);
}

}  // namespace

void unpack_chunk(Bytes chunk, std::uint64_t offset, std::span<std::uint8_t> out) {
  const auto require = [&](bool sound, std::string_view otherwise) {
    if (sound) return;
    throw Error(Error::Kind::damaged, Place::byte(offset), fmt::format("a chunk {}", otherwise));
  };
  require(chunk.size() >= chunk_header_size && as_text(chunk).starts_with("SQSH"),
          "has no SQSH header");
  const std::uint8_t method = chunk[5];
  const bool masked = chunk[6] != 0;
  const std::span<std::uint8_t> payload = std::span(chunk).subspan(chunk_header_size);
  require(u32(chunk, 7) == payload.size(), "has another packed size than the file's list says");
  require(u32(chunk, 11) == out.size(), "has another unpacked size than the file needs");
  require(u32(chunk, 15) == std::accumulate(payload.begin(), payload.end(), std::uint32_t{0}),
          "has a bad checksum");
  require(method == lz77 || method == deflate, "is packed by an unknown method");

  for (std::size_t i = 0; masked && i < payload.size(); ++i) {
    payload[i] = static_cast<std::uint8_t>((payload[i] - i) ^ i);
  }
  require(method == lz77 ? unpack_lz77(payload, out) : unpack_deflate(payload, out),
          "does not unpack to its stated size");
}

}  // namespace tafnt::hpi
