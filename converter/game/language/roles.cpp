#include "game/language/roles.h"

#include <fmt/core.h>

namespace tafnt::language {

const GameFolder::File* file_for(const Role& role, const GameFolder& game, const Path& folder,
                                 std::string_view language, Log& log) {
  // Of these fonts, only SMLFONT is known to be looked for in a folder of the language.
  const GameFolder::File* file = role.path.ends_with("SMLFONT.FNT")
                                     ? game.find(fmt::format("fonts-{}/SMLFONT.FNT", language))
                                     : nullptr;
  if (!file) file = game.find(role.path);
  if (!file) {
    log.add({folder,
             {Notice::Level::warning,
              {},
              fmt::format("there is no {}, with which the game draws {}", role.path,
                          role.draws_briefings ? "briefings" : "its texts")}});
  }
  return file;
}

Path label_of(const GameFolder::File& file) {
  return file.entry ? file.source / to_path(file.path) : file.source;
}

}  // namespace tafnt::language
