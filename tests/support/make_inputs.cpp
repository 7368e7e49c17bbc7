// Usage: make-inputs FOLDER SAMPLE
// Writes generated fonts and archives into a folder, for the tests and benchmarks in Python.
#include "support/archive.h"
#include "support/fonts.h"

int main(int argc, char** argv) {
  using namespace tafnt;
  using namespace tafnt::test;
  if (argc != 3) return 2;
  const Path folder = to_path(argv[1]);

  write_file(folder / "largest.fnt", write_fnt(largest_font()));

  Font smallest = font_of({{0xFF, "#"}});
  smallest.first_code = smallest.reserved = 0xFF;
  smallest.y_offset = min_y_offset;
  write_file(folder / "smallest.fnt", write_fnt(smallest));

  // Its header is PCX's magic number.
  Font pcx;
  pcx.height = 10;
  pcx.y_offset = pcx.first_code = 1;
  pcx.glyphs['A'] = Glyph(3, pcx.height);
  write_file(folder / "pcx.FNT", write_fnt(pcx));

  std::mt19937 random(6);
  for (const char* name : {"random1.fnt", "random2.fnt", "random3.Fnt"}) {
    write_file(folder / name, write_fnt(random_font(random)));
  }

  const std::string font(as_text(write_fnt(smallest)));
  const std::vector<Node> files{{"fonts", {}, {{"A.FNT", font}, {"B.FNT", font}}},
                                {"text", "aaaaaaaabc"}};
  write_file(folder / "stored.hpi", pack(files, Packing::stored, 0x7D));
  write_file(folder / "lz77.hpi", pack(files, Packing::lz77));
  write_file(folder / "zlib.hpi", pack(files, Packing::zlib));

  const std::string sample(as_text(read_file(argv[2]).bytes()));
  write_file(folder / "totala1.hpi",
             pack({{"fonts", {}, {{"SMLFONT.FNT", sample}}}}, Packing::lz77, 0xBF));
  return 0;
}
