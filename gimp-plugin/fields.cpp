#include "fields.h"

#include <fmt/core.h>

#include <algorithm>

#include "tafnt/codepage.h"

namespace tafnt::gimp {
namespace {

using FieldKind = Parameter::Kind;

GtkEntry* entry_of(GtkWidget* field) {
  return GTK_ENTRY(GTK_IS_ENTRY(field) ? field : gtk_bin_get_child(GTK_BIN(field)));
}

GtkTextBuffer* buffer_in(GtkWidget* field) {
  return gtk_text_view_get_buffer(GTK_TEXT_VIEW(field));
}

/// A number that is still being typed counts.
int typed_number(GtkWidget* field) {
  double low = 0;
  double high = 0;
  gtk_spin_button_get_range(GTK_SPIN_BUTTON(field), &low, &high);
  const double typed = g_strtod(gtk_entry_get_text(GTK_ENTRY(field)), nullptr);
  return static_cast<int>(typed >= low ? std::min(typed, high) : low);
}

GtkWidget* new_codepage_field() {
  GtkWidget* field = gtk_combo_box_text_new();
  for (const CodePage& page : codepages()) {
    gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(field),
                                   fmt::format("{}  {}", page.name, page.languages).c_str());
  }
  return field;
}

}  // namespace

GtkWidget* new_field(const Parameter& parameter, GCallback changed, gpointer data) {
  GtkWidget* field = nullptr;
  const char* signal = "changed";
  switch (parameter.kind) {
    case FieldKind::number:
      field = gtk_spin_button_new_with_range(parameter.low, parameter.high, 1);
      break;
    case FieldKind::toggle:
      field = gtk_check_button_new();
      signal = "toggled";
      break;
    case FieldKind::text:
      field = gtk_entry_new();
      break;
    case FieldKind::lines:
      field = gtk_text_view_new();
      gtk_text_view_set_wrap_mode(GTK_TEXT_VIEW(field), GTK_WRAP_WORD_CHAR);
      gtk_text_view_set_accepts_tab(GTK_TEXT_VIEW(field), FALSE);
      g_signal_connect_swapped(buffer_in(field), signal, changed, data);
      return field;
    case FieldKind::choice:
      field = gtk_combo_box_text_new_with_entry();
      break;
    case FieldKind::file:
      field = gtk_file_chooser_button_new("Choose a Font", GTK_FILE_CHOOSER_ACTION_OPEN);
      signal = "selection-changed";
      break;
    case FieldKind::codepage:
      field = new_codepage_field();
      break;
  }
  if (GTK_IS_ENTRY(field) || parameter.kind == FieldKind::choice) {
    gtk_entry_set_activates_default(entry_of(field), TRUE);
  }
  g_signal_connect_swapped(field, signal, changed, data);
  return field;
}

Value value_of(GtkWidget* field, FieldKind kind) {
  g_autofree char* text = nullptr;
  switch (kind) {
    case FieldKind::number:
      return {typed_number(field), {}};
    case FieldKind::toggle:
      return {gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(field)), {}};
    case FieldKind::text:
    case FieldKind::choice:
      return {0, gtk_entry_get_text(entry_of(field))};
    case FieldKind::lines:
      g_object_get(buffer_in(field), "text", &text, nullptr);
      break;
    case FieldKind::file:
      text = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(field));
      break;
    case FieldKind::codepage: {
      text = gtk_combo_box_text_get_active_text(GTK_COMBO_BOX_TEXT(field));
      const std::string_view choice = text ? text : "";
      const CodePage* page = find_codepage(choice.substr(0, choice.find(' ')));
      return {0, std::string(page ? page->name : "")};
    }
  }
  return {0, text ? text : ""};
}

void set_value(GtkWidget* field, FieldKind kind, const Value& value) {
  switch (kind) {
    case FieldKind::number:
      return gtk_spin_button_set_value(GTK_SPIN_BUTTON(field), value.number);
    case FieldKind::toggle:
      return gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(field), value.number);
    case FieldKind::text:
    case FieldKind::choice:
      return gtk_entry_set_text(entry_of(field), value.text.c_str());
    case FieldKind::lines:
      return gtk_text_buffer_set_text(buffer_in(field), value.text.c_str(), -1);
    case FieldKind::file:
      return;
    case FieldKind::codepage: {
      const CodePage* page = find_codepage(value.text);
      return gtk_combo_box_set_active(GTK_COMBO_BOX(field),
                                      page ? static_cast<gint>(page - codepages().data()) : 0);
    }
  }
}

void add_choices(GtkWidget* field, const std::vector<std::string>& choices) {
  for (const std::string& choice : choices) {
    gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(field), choice.c_str());
  }
  GtkEntryCompletion* completion = gtk_entry_completion_new();
  gtk_entry_completion_set_model(completion, gtk_combo_box_get_model(GTK_COMBO_BOX(field)));
  gtk_entry_completion_set_text_column(completion, 0);
  // A list of one would stay open over a whole name, and swallow the next keys.
  gtk_entry_completion_set_popup_single_match(completion, FALSE);
  gtk_entry_completion_set_inline_completion(completion, TRUE);
  gtk_entry_set_completion(entry_of(field), completion);
  g_object_unref(completion);
}

}  // namespace tafnt::gimp
