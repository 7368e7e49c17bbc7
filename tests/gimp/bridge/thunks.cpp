// Preloaded into Wine, this lets the Windows plug-in call Linux's libgimp, and be called back.
#include <dlfcn.h>

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#define WINDOWS __attribute__((ms_abi))

namespace {

/// Any argument but a floating-point one. More are passed than any function takes, which is
/// harmless.
using Word = std::intptr_t;
template <std::size_t>
using WordAt = Word;
using Arguments = std::make_index_sequence<12>;

constexpr std::size_t most_functions = 250;
std::array<void*, most_functions> targets;
std::size_t used = 0;

template <std::size_t slot, std::size_t... n>
WINDOWS Word to_linux(WordAt<n>... words) {
  return reinterpret_cast<Word (*)(...)>(targets[slot])(words...);
}

template <std::size_t slot, std::size_t... n>
Word to_windows(WordAt<n>... words) {
  return reinterpret_cast<Word(WINDOWS*)(WordAt<n>...)>(targets[slot])(words...);
}

template <std::size_t slot, std::size_t... n>
std::array<void*, 2> thunks_of(std::index_sequence<n...> /*unused*/) {
  return {reinterpret_cast<void*>(to_linux<slot, n...>),
          reinterpret_cast<void*>(to_windows<slot, n...>)};
}

enum Way { for_windows, for_linux };

void* wrap(void* function, Way way) {
  static const auto thunks = []<std::size_t... slot>(std::index_sequence<slot...> /*unused*/) {
    return std::array{thunks_of<slot>(Arguments())...};
  }
  (std::make_index_sequence<most_functions>());
  targets.at(used) = function;
  return thunks.at(used++)[way];
}

template <typename Function = void>
Function* real(const char* name) {
  static void* const gimp = dlopen("libgimpui-3.0.so.0", RTLD_NOW | RTLD_GLOBAL);
  return reinterpret_cast<Function*>(dlsym(gimp, name));
}

void* class_init = nullptr;

/// GimpPlugInClass has the plug-in's functions after the 17 words of a GObjectClass.
void init_class(void** type, void* data) {
  constexpr int first = 17;
  constexpr int count = 5;
  std::array<void*, count> inherited{};
  for (int i = 0; i < count; ++i) inherited[i] = type[first + i];
  reinterpret_cast<void(WINDOWS*)(void*, void*)>(class_init)(type, data);
  for (int i = 0; i < count; ++i) {
    if (type[first + i] != inherited[i]) type[first + i] = wrap(type[first + i], for_linux);
  }
}

/// These take a function, or a floating-point value.
constexpr const char* special_names[] = {"gimp_procedure_new",
                                         "gimp_load_procedure_new",
                                         "gimp_thumbnail_procedure_new",
                                         "gimp_layer_new",
                                         "gimp_layer_get_opacity",
                                         "gimp_image_grid_set_spacing",
                                         "gimp_image_grid_set_offset",
                                         "gimp_export_procedure_new",
                                         "g_type_register_static_simple",
                                         "gegl_buffer_get"};

WINDOWS Word register_type(Word parent, Word name, Word size, void* init, Word own_size, Word start,
                           Word flags) {
  class_init = init;
  return real<Word(...)>(special_names[8])(parent, name, size, init_class, own_size, start, flags);
}

template <std::size_t n>
WINDOWS Word new_procedure(Word plug_in, Word id, Word kind, void* run, Word data, Word destroy) {
  return real<Word(...)>(special_names[n])(plug_in, id, kind, wrap(run, for_linux), data, destroy);
}

WINDOWS Word new_export(Word plug_in, Word id, Word kind, Word metadata, void* run, Word data,
                        Word destroy) {
  return real<Word(...)>(special_names[7])(plug_in, id, kind, metadata, wrap(run, for_linux), data,
                                           destroy);
}

template <std::size_t n, typename Result, typename... Values>
WINDOWS Result typed(Values... values) {
  return real<Result(Values...)>(special_names[n])(values...);
}

WINDOWS void* resolve(const char* name) {
  const auto any = [](auto* function) { return reinterpret_cast<void*>(function); };
  const std::array special{any(new_procedure<0>),
                           any(new_procedure<1>),
                           any(new_procedure<2>),
                           any(typed<3, Word, Word, Word, int, int, int, double, int>),
                           any(typed<4, double, Word>),
                           any(typed<5, int, Word, double, double>),
                           any(typed<6, int, Word, double, double>),
                           any(new_export),
                           any(register_type),
                           any(typed<9, void, Word, Word, double, Word, Word, int, int>)};
  for (std::size_t i = 0; i < special.size(); ++i) {
    if (std::string_view(name) == special_names[i]) return special[i];
  }
  return wrap(real(name), for_windows);
}

/// The stand-in DLLs find resolve() through the environment.
__attribute__((constructor)) void announce() {
  setenv("TAFNT_BRIDGE", std::to_string(reinterpret_cast<Word>(resolve)).c_str(), 1);
}

}  // namespace
