#include <tafnt/tafnt.h>

#include <iostream>

int main(int argc, char** argv) try {
  tafnt::Notices notices;
  const auto file = tafnt::read_file(argc > 1 ? argv[1] : "SMLFONT.FNT");
  const tafnt::Font font = tafnt::load_font(file.bytes(), notices).font;
  std::cout << tafnt::text_width(font, "Metal") << " x " << font.height << '\n';
  tafnt::write_file("metal.png", tafnt::write_png(tafnt::render_text(font, {"Metal"}, notices)));
} catch (const tafnt::Error& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
