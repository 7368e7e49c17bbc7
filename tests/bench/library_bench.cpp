// The library beside FreeType, in one process. The arguments after Google Benchmark's own are
// BDF files to race on, and .fnt files for the other calls. ratios.py makes them.
#include <benchmark/benchmark.h>

#include "bdf/reader.h"
#include "support/fonts.h"
#include "support/oracle.h"

namespace {

using namespace tafnt;

template <typename Step>
void add(const std::string& name, Step step) {
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it.
  benchmark::RegisterBenchmark(name.c_str(), [step](benchmark::State& state) {
    for ([[maybe_unused]] const auto round : state) {
      auto result = step();
      benchmark::DoNotOptimize(result);
    }
  })->Unit(benchmark::kMicrosecond);
}

/// The library is made once, outside the timing.
long open_and_load_all(FT_Library library, ByteView file) {
  FT_Face face = nullptr;
  if (FT_New_Memory_Face(library, file.data(), static_cast<FT_Long>(file.size()), 0, &face) != 0) {
    std::abort();
  }
  FT_Select_Size(face, 0);
  long advances = 0;
  for (FT_UInt index = 0; index < static_cast<FT_UInt>(face->num_glyphs); ++index) {
    if (FT_Load_Glyph(face, index, FT_LOAD_DEFAULT) == 0) advances += face->glyph->advance.x;
  }
  FT_Done_Face(face);
  return advances;
}

void add_races(const std::string& name, const FileData& text, FT_Library library) {
  add("freetype/" + name, [=] { return open_and_load_all(library, text.bytes()); });
  add("read_bdf/" + name, [=] {
    std::vector<bdf::Warning> warnings;
    return bdf::read(as_text(text.bytes()), warnings);
  });

  Notices notices;
  const Bytes fnt = write_fnt(load_font(text.bytes(), notices).font);
  add("read_fnt/" + name, [=] {
    Notices none;
    return read_fnt(fnt, none);
  });
}

void add_calls(const std::string& name, const FileData& file) {
  Notices notices;
  const Typeface face = load_typeface(file.bytes(), notices);
  const auto add_call = [&](const std::string& call, auto step) {
    add(call + '/' + name, [step] {
      Notices unheard;
      return step(unheard);
    });
  };
  for (const std::string format : {"fnt", "gaf", "bdf", "ttf", "png"}) {
    const Bytes saved = save_font(face, format, notices);
    add_call("Load " + format, [=](Notices& said) { return load_typeface(saved, said); });
    add_call("Save " + format, [=](Notices& said) { return save_font(face, format, said); });
  }
  add_call("Load fnt, at 1.5 times its size",
           [=](Notices& said) { return load_typeface(file.bytes(), said, {.scale = 1.5}); });
  add_call("Extend to cp1251", [=](Notices& said) {
    Typeface copy = face;
    copy.codepage = find_codepage(1251);
    return extend_font(copy, said);
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  for (int i = 1; i < argc; ++i) {
    const Path path = to_path(argv[i]);
    if (path.extension() == ".bdf") {
      add_races(to_utf8(path.stem()), read_file(path), library);
    } else {
      add_calls(to_utf8(path.stem()), read_file(path));
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  FT_Done_FreeType(library);
  return 0;
}
