// The shell for GIMP 2.10: registration, arguments and results.
#include "actions/action.h"
#include "files.h"
#include "image.h"
#include "messages.h"

namespace tafnt::gimp {
namespace {

using Definitions = std::vector<GimpParamDef>;
using Results = std::vector<GimpParam>;

GimpParamDef define(GimpPDBArgType type, const char* name, const char* help) {
  return {type, const_cast<char*>(name), const_cast<char*>(help)};
}

void install(const char* name, const char* blurb, const char* label, const char* image_types,
             const Definitions& in, const Definitions& out) {
  gimp_install_procedure(name, blurb, blurb, authors, authors, year, label, image_types,
                         GIMP_PLUGIN, static_cast<gint>(in.size()), static_cast<gint>(out.size()),
                         in.empty() ? nullptr : in.data(), out.empty() ? nullptr : out.data());
}

void install_file_type(const FileType& type, GimpParamDef mode, GimpParamDef image) {
  const GimpParamDef file = define(GIMP_PDB_STRING, "filename", "The file");
  const GimpParamDef typed = define(GIMP_PDB_STRING, "raw-filename", "The file, as it was typed");
  const char* const load = type.load_name.c_str();
  const char* const save = type.export_name.c_str();

  install(load, type.load_blurb.c_str(), type.format.title, nullptr, {mode, file, typed}, {image});
  gimp_register_load_handler(load, type.extension.c_str(), "");
  gimp_register_file_handler_mime(load, type.format.mime_type);

  install(type.thumbnail_name.c_str(), type.thumbnail_blurb.c_str(), nullptr, nullptr,
          {file, define(GIMP_PDB_INT32, "thumb-size", "The size wanted")},
          {image, define(GIMP_PDB_INT32, "image-width", "The grid's width"),
           define(GIMP_PDB_INT32, "image-height", "The grid's height")});
  gimp_register_thumbnail_loader(load, type.thumbnail_name.c_str());

  install(save, type.export_blurb.c_str(), type.format.title, "*",
          {mode, image, define(GIMP_PDB_DRAWABLE, "drawable", "Not used"), file, typed}, {});
  gimp_register_save_handler(save, type.extension.c_str(), "");
  gimp_register_file_handler_mime(save, type.format.mime_type);
}

void query() {
  const GimpParamDef mode = define(GIMP_PDB_INT32, "run-mode", "The run mode");
  const GimpParamDef image = define(GIMP_PDB_IMAGE, "image", "The image");
  for (const FileType& type : file_types()) install_file_type(type, mode, image);
  for (const Action* action : actions) {
    Definitions in{mode};
    if (action->needs_image) in.push_back(image);
    for (const Parameter& each : action->parameters) {
      in.push_back(
          define(each.is_number() ? GIMP_PDB_INT32 : GIMP_PDB_STRING, each.name, each.help));
    }
    install(action->name, action->blurb, action->label, action->needs_image ? "*" : nullptr, in,
            action->makes_image ? Definitions{image} : Definitions{});
    gimp_plugin_menu_register(action->name, action->menu);
  }
}

/// Every type that we return but a string is a 32-bit number.
GimpParam result(GimpPDBArgType type, gint32 number) { return {type, {.d_int32 = number}}; }

/// Unlike GIMP 3, 2.10 checks no ranges.
Values values_of(const Action& action, std::span<const GimpParam> given) {
  if (given.size() != action.parameters.size()) {
    throw Error(Error::Kind::bad_value, "wrong number of arguments");
  }
  Values values(given.size());
  for (std::size_t i = 0; i < given.size(); ++i) {
    const Parameter& parameter = action.parameters[i];
    if (!parameter.is_number()) {
      values[i].text = given[i].data.d_string ? given[i].data.d_string : "";
      continue;
    }
    values[i].number = given[i].data.d_int32;
    if (values[i].number < parameter.low || values[i].number > parameter.high) {
      throw Error(Error::Kind::bad_value, std::string(parameter.name) + " is out of range");
    }
  }
  return values;
}

void run_action(const Action& action, std::span<const GimpParam> in, Results& out) {
  const auto mode = static_cast<GimpRunMode>(in[0].data.d_int32);
  const Image image = action.needs_image ? in[1].data.d_image : none;
  const Values values = mode == GIMP_RUN_NONINTERACTIVE
                            ? values_of(action, in.subspan(action.needs_image ? 2 : 1))
                            : Values{};
  const std::optional<Image> made = perform(action, mode, image, values);
  if (!made) out[0] = result(GIMP_PDB_STATUS, GIMP_PDB_CANCEL);
  if (made && action.makes_image) out.push_back(result(GIMP_PDB_IMAGE, *made));
}

void run(const gchar* name, gint count, const GimpParam* in, gint* out_count,
         GimpParam** out_values) {
  // libgimp reads the results after we return.
  static Results out;
  static std::optional<std::string> failure;

  start_gegl();
  out = {result(GIMP_PDB_STATUS, GIMP_PDB_SUCCESS)};
  for (const FileType& type : file_types()) {
    if (name == type.load_name) {
      const char* path = in[1].data.d_string;
      failure = failure_of(
          path, [&] { out.push_back(result(GIMP_PDB_IMAGE, open_font(type.format, path))); });
    } else if (name == type.thumbnail_name) {
      const char* path = in[0].data.d_string;
      failure = failure_of(path, [&] {
        const Thumbnail thumbnail = thumbnail_of(type.format, path, in[1].data.d_int32);
        out.insert(out.end(), {result(GIMP_PDB_IMAGE, thumbnail.image),
                               result(GIMP_PDB_INT32, thumbnail.full_width),
                               result(GIMP_PDB_INT32, thumbnail.full_height)});
      });
    } else if (name == type.export_name) {
      const char* path = in[3].data.d_string;
      failure = failure_of(path, [&] { export_font(type.format, in[1].data.d_image, path); });
    }
  }
  for (const Action* action : actions) {
    if (!g_str_equal(name, action->name)) continue;
    failure = failure_of(nullptr, [&] {
      run_action(*action, {in, static_cast<std::size_t>(count)}, out);
    });
  }
  if (failure) {
    out = {result(GIMP_PDB_STATUS, GIMP_PDB_EXECUTION_ERROR),
           {GIMP_PDB_STRING, {.d_string = failure->data()}}};
  }
  *out_count = static_cast<gint>(out.size());
  *out_values = out.data();
}

}  // namespace
}  // namespace tafnt::gimp

const GimpPlugInInfo PLUG_IN_INFO = {nullptr, nullptr, tafnt::gimp::query, tafnt::gimp::run};

MAIN()
