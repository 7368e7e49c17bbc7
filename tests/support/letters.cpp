#include "support/letters.h"

#include <map>

#include "core/shapes.h"

namespace tafnt::test {
namespace {

constexpr std::pair<const char*, std::u32string_view> languages[] = {
    {"cp1252", U"ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞŒŸßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿœ"},
    {"cp1250", U"ĄĆĘŁŃÓŚŹŻąćęłńóśźż"},
    {"cp1250", U"ÁČĎÉĚÍŇÓŘŠŤÚŮÝŽáčďéěíňóřšťúůýžÄĹĽÔŔäĺľôŕ"},
    {"cp1250", U"ÁÉÍÓÖŐÚÜŰáéíóöőúüű"},
    {"cp1250", U"ĂÂÎŞŢăâîşţĐđ"},
    {"cp1254", U"ÇĞİÖŞÜçğıöşü"},
    {"cp1257", U"ĀČĒĢĪĶĻŅŠŪŽāčēģīķļņšūž"},
    {"cp1257", U"ĄČĘĖĮŠŲŪŽąčęėįšųūž"},
    {"cp1251",
     U"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюяҐЄІЇЎЂЈЉЊЋЏґєіїўђјљњћџ"},
    {"cp1253", U"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫαβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ"},
};

std::string picture_of(const Shape& glyph) {
  const Shape ink = reboxed(glyph, ink_of(glyph));
  return std::to_string(ink.top) + art(ink.mask) + std::string(as_text(ink.shades));
}

void expect_distinct(const Typeface& face, std::u32string_view letters) {
  std::map<std::string, char32_t> seen;
  for (char32_t letter = 'A'; letter <= 'z' && letters[0] < U'Α'; ++letter) {
    if (is_letter(letter)) seen.try_emplace(picture_of(face.glyphs[letter]), letter);
  }
  for (const char32_t letter : letters) {
    const Shape& glyph = face.glyphs[face.codepage->encode(letter).value_or(0)];
    EXPECT_FALSE(ink_of(glyph).empty()) << to_utf8(letter);
    const auto [twin, is_new] = seen.try_emplace(picture_of(glyph), letter);
    EXPECT_TRUE(is_new) << to_utf8(letter) << " is " << to_utf8(twin->second);
  }
}

}  // namespace

Typeface extended(ByteView file, std::string_view page, const ExtendOptions& options) {
  Notices notices;
  Typeface face = load_base(file, notices, in_page(page));
  extend_font(face, notices, options);
  return face;
}

void expect_every_language(ByteView file, std::string_view name) {
  const Typeface before = typeface(file);
  const char* const format = before.is_menu() ? "gaf" : "fnt";
  for (const auto& [page, letters] : languages) {
    SCOPED_TRACE(std::string(name) + ' ' + page);
    const Bytes once = saved(extended(file, page), format);
    const Typeface after = typeface(once);
    expect_distinct(after, letters);

    const Differences differences = diff_fonts(before, after);
    EXPECT_TRUE(differences.header.empty());
    EXPECT_TRUE(std::ranges::none_of(differences.slots, [](int slot) { return slot < 0x80; }));
    EXPECT_TRUE(saved(extended(once, page), format) == once) << "a second run changed it";

    Notices findings;
    check_text(after, as_bytes(to_utf8(letters) + "„“”‘’«»–—…€\u00A0"), TextEncoding::utf8,
               findings);
    EXPECT_EQ(std::ranges::count(findings, Notice::Level::fault, &Notice::level), 0)
        << told(findings);
  }
}

}  // namespace tafnt::test
