#include <tafnt/tafnt.h>

#include <iostream>

int main(int /*argc*/, char** argv) {
  tafnt::Notices notices;
  const tafnt::Font font = tafnt::load_font(tafnt::read_file(argv[1]).bytes(), notices).font;
  std::cout << tafnt::text_width(font, "Metal") << " x " << font.height << '\n';
  tafnt::write_file("metal.png", tafnt::write_png(tafnt::render_text(font, {"Metal"}, notices)));
}
