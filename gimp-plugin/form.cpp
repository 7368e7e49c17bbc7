#include "form.h"

#include <cstring>

#include "messages.h"
#include "tafnt/codepage.h"

namespace tafnt::gimp {
namespace {

using Kind = Parameter::Kind;

constexpr int form_width = 440;

#if GIMP_MAJOR_VERSION >= 3
void start_gtk() { gimp_ui_init("file-tafnt"); }
GtkWidget* new_box(GtkOrientation way, int gap) { return gtk_box_new(way, gap); }
void align_left(GtkWidget* label) { gtk_label_set_xalign(GTK_LABEL(label), 0); }
#else
void start_gtk() { gimp_ui_init("file-tafnt", FALSE); }
GtkWidget* new_box(GtkOrientation way, int gap) {
  return way == GTK_ORIENTATION_VERTICAL ? gtk_vbox_new(FALSE, gap) : gtk_hbox_new(FALSE, gap);
}
void align_left(GtkWidget* label) { gtk_misc_set_alignment(GTK_MISC(label), 0, 0.5); }
#endif

GtkWidget* pack(GtkWidget* box, GtkWidget* child, bool stretch = false) {
  gtk_box_pack_start(GTK_BOX(box), child, stretch, stretch, 0);
  return child;
}

GtkWidget* new_paragraph(const char* text) {
  GtkWidget* label = gtk_label_new(text);
  align_left(label);
  gtk_label_set_line_wrap(GTK_LABEL(label), TRUE);
  gtk_widget_set_size_request(label, form_width, -1);
  if (GIMP_MAJOR_VERSION >= 3) gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  return label;
}

}  // namespace

Form::Form(const Action& action, const char* title, const char* hint, const char* accept_label)
    : parameters_(action.parameters) {
  start_gtk();
  dialog_ = gimp_dialog_new(title, action.name, nullptr, GtkDialogFlags{}, nullptr, nullptr,
                            "_Cancel", GTK_RESPONSE_CANCEL, accept_label, GTK_RESPONSE_OK, nullptr);
  gtk_dialog_set_default_response(GTK_DIALOG(dialog_), GTK_RESPONSE_OK);
  gimp_window_set_transient(GTK_WINDOW(dialog_));

  GtkWidget* column = pack(gtk_dialog_get_content_area(GTK_DIALOG(dialog_)),
                           new_box(GTK_ORIENTATION_VERTICAL, 6), true);
  gtk_container_set_border_width(GTK_CONTAINER(column), 12);
  pack(column, new_paragraph(hint));

  GtkSizeGroup* labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  for (const Parameter& parameter : parameters_) {
    GtkWidget* row = pack(column, new_box(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkWidget* label = pack(row, gtk_label_new_with_mnemonic(parameter.label));
    fields_.push_back(pack(row, make_field(parameter), true));
    align_left(label);
    gtk_size_group_add_widget(labels, label);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), fields_.back());
    gtk_widget_set_tooltip_text(row, parameter.help);
    set(fields_.size() - 1, {parameter.initial, parameter.initial_text});
  }
  g_object_unref(labels);

  scroller_ = pack(column, gtk_scrolled_window_new(nullptr, nullptr), true);
  gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller_), GTK_POLICY_AUTOMATIC,
                                 GTK_POLICY_AUTOMATIC);
  gtk_widget_set_size_request(scroller_, form_width, 120);
  GtkWidget* viewport = gtk_viewport_new(nullptr, nullptr);
  picture_ = gtk_image_new();
  gtk_container_add(GTK_CONTAINER(viewport), picture_);
  gtk_container_add(GTK_CONTAINER(scroller_), viewport);
  message_ = pack(column, new_paragraph(""));
  gimp_label_set_attributes(GTK_LABEL(message_), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD, -1);
  gtk_widget_show_all(column);
  gtk_widget_hide(scroller_);

  const auto returned = +[](Form* form) -> gboolean {
    form->call(form->on_return);
    return FALSE;
  };
  g_signal_connect_swapped(dialog_, "focus-in-event", G_CALLBACK(returned), this);
}

Form::~Form() {
  on_change = on_return = nullptr;
  gtk_widget_destroy(dialog_);
}

GtkWidget* Form::make_field(const Parameter& parameter) {
  GtkWidget* field = nullptr;
  const char* signal = "changed";
  switch (parameter.kind) {
    case Kind::number:
      field = gtk_spin_button_new_with_range(parameter.low, parameter.high, 1);
      signal = "value-changed";
      break;
    case Kind::text:
      field = gtk_entry_new();
      break;
    case Kind::file:
      field = gtk_file_chooser_button_new("Choose a Font", GTK_FILE_CHOOSER_ACTION_OPEN);
      signal = "selection-changed";
      break;
    case Kind::codepage:
      field = gtk_combo_box_text_new();
      gtk_combo_box_set_wrap_width(GTK_COMBO_BOX(field), 3);
      for (const CodePage& page : codepages()) {
        gtk_combo_box_text_append_text(GTK_COMBO_BOX_TEXT(field), std::string(page.name).c_str());
      }
      break;
  }
  const auto changed = +[](Form* form) { form->call(form->on_change); };
  g_signal_connect_swapped(field, signal, G_CALLBACK(changed), this);
  return field;
}

Values Form::values() const {
  Values values(fields_.size());
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    switch (parameters_[i].kind) {
      case Kind::number:
        values[i].number = gtk_spin_button_get_value_as_int(GTK_SPIN_BUTTON(fields_[i]));
        break;
      case Kind::text:
        values[i].text = gtk_entry_get_text(GTK_ENTRY(fields_[i]));
        break;
      case Kind::file: {
        g_autofree char* path = gtk_file_chooser_get_filename(GTK_FILE_CHOOSER(fields_[i]));
        values[i].text = path ? path : "";
        break;
      }
      case Kind::codepage: {
        g_autofree char* choice =
            gtk_combo_box_text_get_active_text(GTK_COMBO_BOX_TEXT(fields_[i]));
        const CodePage* page = find_codepage(choice ? choice : "");
        values[i].text = page ? page->name : "";
        break;
      }
    }
  }
  return values;
}

void Form::set(std::size_t field, const Value& value) {
  GtkWidget* widget = fields_[field];
  const Kind kind = parameters_[field].kind;
  if (kind == Kind::number) gtk_spin_button_set_value(GTK_SPIN_BUTTON(widget), value.number);
  if (kind == Kind::text) gtk_entry_set_text(GTK_ENTRY(widget), value.text.c_str());
  if (kind == Kind::codepage) {
    const CodePage* page = find_codepage(value.text);
    gtk_combo_box_set_active(GTK_COMBO_BOX(widget),
                             page ? static_cast<gint>(page - codepages().data()) : 0);
  }
}

void Form::set_range(std::size_t field, int low, int high) {
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(fields_[field]), low, high);
}

void Form::allow_no_codepage(std::size_t field, const char* label) {
  gtk_combo_box_text_prepend_text(GTK_COMBO_BOX_TEXT(fields_[field]), label);
  gtk_combo_box_set_active(GTK_COMBO_BOX(fields_[field]), 0);
}

void Form::enable(std::size_t field, bool enabled) {
  gtk_widget_set_sensitive(gtk_widget_get_parent(fields_[field]), enabled);
}

void Form::show_picture(const Picture* picture) {
  gtk_widget_show(scroller_);
  gtk_image_clear(GTK_IMAGE(picture_));
  if (!picture) return;
  GdkPixbuf* pixbuf =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, picture->width(), picture->height());
  if (!pixbuf) throw std::bad_alloc();
  guchar* row = gdk_pixbuf_get_pixels(pixbuf);
  for (int y = 0; y < picture->height(); ++y, row += gdk_pixbuf_get_rowstride(pixbuf)) {
    for (int x = 0; x < picture->width(); ++x) {
      const Color color = picture->color(x, y);
      std::memcpy(row + x * sizeof color, &color, sizeof color);
    }
  }
  gtk_image_set_from_pixbuf(GTK_IMAGE(picture_), pixbuf);
  g_object_unref(pixbuf);
}

void Form::show_message(const std::string& text) {
  gtk_label_set_text(GTK_LABEL(message_), text.c_str());
}

bool Form::call(const std::function<void()>& handler) {
  const auto failure = handler ? failure_of(nullptr, handler) : std::nullopt;
  if (failure) show_message(*failure);
  return !failure;
}

std::optional<Done> Form::run(const std::function<Image(const Values&)>& accept) {
  call(on_change);
  Image made = none;
  while (gimp_dialog_run(GIMP_DIALOG(dialog_)) == GTK_RESPONSE_OK) {
    // A number that is still being typed counts.
    for (GtkWidget* field : fields_) {
      if (GTK_IS_SPIN_BUTTON(field)) gtk_spin_button_update(GTK_SPIN_BUTTON(field));
    }
    if (call([&] { made = accept(values()); })) return Done{made, values()};
  }
  return std::nullopt;
}

}  // namespace tafnt::gimp
