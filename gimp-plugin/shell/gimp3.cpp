// The shell for GIMP 3: registration, arguments and results.
#include "actions/action.h"
#include "files.h"
#include "image.h"
#include "messages.h"

namespace tafnt::gimp {
namespace {

constexpr auto read_write = static_cast<GParamFlags>(G_PARAM_READWRITE);
// GIMP saves a procedure's arguments after each dialog, and cannot save an image.
constexpr auto unsaved = static_cast<GParamFlags>(G_PARAM_READWRITE | GIMP_PARAM_DONT_SERIALIZE);

const Format& format_in(gpointer data) { return static_cast<const FileType*>(data)->format; }

GimpValueArray* results(GimpProcedure* procedure, const std::optional<std::string>& failure) {
  if (!failure) return gimp_procedure_new_return_values(procedure, GIMP_PDB_SUCCESS, nullptr);
  return gimp_procedure_new_return_values(
      procedure, GIMP_PDB_EXECUTION_ERROR,
      g_error_new_literal(GIMP_PLUG_IN_ERROR, 0, failure->c_str()));
}

GimpValueArray* run_load(GimpProcedure* procedure, GimpRunMode, GFile* file, GimpMetadata*,
                         GimpMetadataLoadFlags*, GimpProcedureConfig*, gpointer type) {
  start_gegl();
  const char* path = g_file_peek_path(file);
  Image image = none;
  const auto failure = failure_of(path, [&] { image = open_font(format_in(type), path); });
  GimpValueArray* values = results(procedure, failure);
  if (!failure) GIMP_VALUES_SET_IMAGE(values, 1, image);
  return values;
}

GimpValueArray* run_thumbnail(GimpProcedure* procedure, GFile* file, gint size,
                              GimpProcedureConfig*, gpointer type) {
  start_gegl();
  const char* path = g_file_peek_path(file);
  Thumbnail thumbnail;
  const auto failure =
      failure_of(path, [&] { thumbnail = thumbnail_of(format_in(type), path, size); });
  GimpValueArray* values = results(procedure, failure);
  if (failure) return values;
  GIMP_VALUES_SET_IMAGE(values, 1, thumbnail.image);
  GIMP_VALUES_SET_INT(values, 2, thumbnail.full_width);
  GIMP_VALUES_SET_INT(values, 3, thumbnail.full_height);
  GIMP_VALUES_SET_ENUM(values, 4, GIMP_INDEXEDA_IMAGE);
  GIMP_VALUES_SET_INT(values, 5, 2);
  return values;
}

// It has no arguments of its own, because GIMP would carry them from one font to the next.
GimpValueArray* run_export(GimpProcedure* procedure, GimpRunMode, GimpImage* image, GFile* file,
                           GimpExportOptions*, GimpMetadata*, GimpProcedureConfig*, gpointer type) {
  start_gegl();
  const char* path = g_file_peek_path(file);
  return results(procedure, failure_of(path, [&] { export_font(format_in(type), image, path); }));
}

Values values_of(const Action& action, GimpProcedureConfig* config) {
  Values values;
  for (const Parameter& parameter : action.parameters) {
    Value& value = values.emplace_back();
    if (parameter.is_number()) {
      g_object_get(config, parameter.name, &value.number, nullptr);
    } else {
      g_autofree char* text = nullptr;
      g_object_get(config, parameter.name, &text, nullptr);
      value.text = text ? text : "";
    }
  }
  return values;
}

GimpValueArray* run_action(GimpProcedure* procedure, GimpProcedureConfig* config, gpointer data) {
  start_gegl();
  const Action& action = *static_cast<const Action*>(data);
  GimpRunMode mode = GIMP_RUN_NONINTERACTIVE;
  g_autoptr(GimpImage) image = nullptr;
  g_object_get(config, "run-mode", &mode, nullptr);
  if (action.needs_image) g_object_get(config, "image", &image, nullptr);

  std::optional<Image> made;
  const auto failure =
      failure_of(nullptr, [&] { made = perform(action, mode, image, values_of(action, config)); });
  if (!failure && !made) {
    return gimp_procedure_new_return_values(procedure, GIMP_PDB_CANCEL, nullptr);
  }
  GimpValueArray* values = results(procedure, failure);
  if (made && action.makes_image) GIMP_VALUES_SET_IMAGE(values, 1, *made);
  return values;
}

GimpProcedure* describe(GimpProcedure* procedure, const char* blurb) {
  gimp_procedure_set_documentation(procedure, blurb, blurb, nullptr);
  gimp_procedure_set_attribution(procedure, authors, authors, year);
  return procedure;
}

GimpProcedure* handle_files(GimpProcedure* procedure, const FileType& type,
                            const std::string& blurb) {
  gimp_procedure_set_menu_label(procedure, type.format.title);
  gimp_file_procedure_set_format_name(GIMP_FILE_PROCEDURE(procedure), type.format.title);
  gimp_file_procedure_set_extensions(GIMP_FILE_PROCEDURE(procedure), type.extension.c_str());
  gimp_file_procedure_set_mime_types(GIMP_FILE_PROCEDURE(procedure), type.format.mime_type);
  return describe(procedure, blurb.c_str());
}

GimpProcedure* create_action(GimpPlugIn* plug_in, const Action& action) {
  GimpProcedure* procedure = gimp_procedure_new(plug_in, action.name, GIMP_PDB_PROC_TYPE_PLUGIN,
                                                run_action, const_cast<Action*>(&action), nullptr);
  gimp_procedure_add_enum_argument(procedure, "run-mode", "Run mode", "The run mode",
                                   GIMP_TYPE_RUN_MODE, GIMP_RUN_NONINTERACTIVE, read_write);
  if (action.needs_image) {
    gimp_procedure_add_image_argument(procedure, "image", "Image", "A font grid", FALSE, unsaved);
    gimp_procedure_set_image_types(procedure, "*");
  }
  for (const Parameter& each : action.parameters) {
    if (each.is_number()) {
      gimp_procedure_add_int_argument(procedure, each.name, each.label, each.help, each.low,
                                      each.high, each.initial, read_write);
    } else {
      gimp_procedure_add_string_argument(procedure, each.name, each.label, each.help,
                                         each.initial_text, read_write);
    }
  }
  if (action.makes_image) {
    gimp_procedure_add_image_return_value(procedure, "new-image", "New image", "The new image",
                                          FALSE, read_write);
  }
  gimp_procedure_set_sensitivity_mask(procedure, action.needs_image
                                                     ? GIMP_PROCEDURE_SENSITIVE_DRAWABLE |
                                                           GIMP_PROCEDURE_SENSITIVE_DRAWABLES |
                                                           GIMP_PROCEDURE_SENSITIVE_NO_DRAWABLES
                                                     : GIMP_PROCEDURE_SENSITIVE_ALWAYS);
  gimp_procedure_set_menu_label(procedure, action.label);
  gimp_procedure_add_menu_path(procedure, action.menu);
  return describe(procedure, action.blurb);
}

GimpProcedure* create_procedure(GimpPlugIn* plug_in, const gchar* name) {
  constexpr GimpPDBProcType kind = GIMP_PDB_PROC_TYPE_PLUGIN;
  for (const FileType& type : file_types()) {
    const gpointer data = const_cast<FileType*>(&type);
    if (name == type.load_name) {
      GimpProcedure* procedure =
          gimp_load_procedure_new(plug_in, name, kind, run_load, data, nullptr);
      gimp_load_procedure_set_thumbnail_loader(GIMP_LOAD_PROCEDURE(procedure),
                                               type.thumbnail_name.c_str());
      return handle_files(procedure, type, type.load_blurb);
    }
    if (name == type.thumbnail_name) {
      return describe(
          gimp_thumbnail_procedure_new(plug_in, name, kind, run_thumbnail, data, nullptr),
          type.thumbnail_blurb.c_str());
    }
    if (name == type.export_name) {
      GimpProcedure* procedure =
          gimp_export_procedure_new(plug_in, name, kind, FALSE, run_export, data, nullptr);
      gimp_procedure_set_image_types(procedure, "*");
      return handle_files(procedure, type, type.export_blurb);
    }
  }
  for (const Action* action : actions) {
    if (g_str_equal(name, action->name)) return create_action(plug_in, *action);
  }
  return nullptr;
}

GList* query_procedures(GimpPlugIn*) {
  GList* names = nullptr;
  for (const FileType& type : file_types()) {
    // The thumbnail procedure must be known before the loader names it.
    for (const std::string* name : {&type.thumbnail_name, &type.load_name, &type.export_name}) {
      names = g_list_append(names, g_strdup(name->c_str()));
    }
  }
  for (const Action* action : actions) names = g_list_append(names, g_strdup(action->name));
  return names;
}

void init_class(gpointer data, gpointer) {
  GimpPlugInClass* type = GIMP_PLUG_IN_CLASS(data);
  type->query_procedures = query_procedures;
  type->create_procedure = create_procedure;
  type->set_i18n = [](GimpPlugIn*, const gchar*, gchar**, gchar**) -> gboolean { return FALSE; };
}

GType plug_in_type() {
  return g_type_register_static_simple(GIMP_TYPE_PLUG_IN, "TafntPlugIn", sizeof(GimpPlugInClass),
                                       init_class, sizeof(GimpPlugIn), nullptr, GTypeFlags{});
}

}  // namespace
}  // namespace tafnt::gimp

GIMP_MAIN(tafnt::gimp::plug_in_type())
