#include "form.h"

#include <gdk/gdkkeysyms.h>

#include <algorithm>
#include <cstring>
#include <numeric>

#include "fields.h"
#include "messages.h"

namespace tafnt::gimp {
namespace {

constexpr int form_width = 560;
constexpr guint tick_milliseconds = 300;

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
  gtk_label_set_line_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD_CHAR);
  gtk_widget_set_size_request(label, form_width, -1);
  if (GIMP_MAJOR_VERSION >= 3) gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  return label;
}

GtkWidget* scrolled(GtkWidget* child, int width, int height) {
  GtkWidget* scroller = gtk_scrolled_window_new(nullptr, nullptr);
  gtk_scrolled_window_set_policy(GTK_SCROLLED_WINDOW(scroller), GTK_POLICY_AUTOMATIC,
                                 GTK_POLICY_AUTOMATIC);
  gtk_scrolled_window_set_shadow_type(GTK_SCROLLED_WINDOW(scroller), GTK_SHADOW_IN);
  gtk_widget_set_size_request(scroller, width, height);
  gtk_container_add(GTK_CONTAINER(scroller), child);
  return scroller;
}

}  // namespace

Form::Form(const Action& action, const char* title, const char* hint, const char* accept_label,
           std::span<const Parameter> extra)
    : parameters_(action.parameters.begin(), action.parameters.end()) {
  parameters_.insert(parameters_.end(), extra.begin(), extra.end());
  start_gtk();
  dialog_ = gimp_dialog_new(title, action.name, nullptr, GtkDialogFlags{}, nullptr, nullptr,
                            "_Cancel", GTK_RESPONSE_CANCEL, accept_label, GTK_RESPONSE_OK, nullptr);
  gtk_dialog_set_default_response(GTK_DIALOG(dialog_), GTK_RESPONSE_OK);
  gimp_window_set_transient(GTK_WINDOW(dialog_));

  GtkWidget* column = pack(gtk_dialog_get_content_area(GTK_DIALOG(dialog_)),
                           new_box(GTK_ORIENTATION_VERTICAL, 6), true);
  gtk_container_set_border_width(GTK_CONTAINER(column), 12);
  pack(column, new_paragraph(hint));
  add_fields(column, std::ssize(action.parameters));

  GtkWidget* viewport = gtk_viewport_new(nullptr, nullptr);
  picture_ = gtk_image_new();
  gtk_container_add(GTK_CONTAINER(viewport), picture_);
  scroller_ = pack(column, scrolled(viewport, form_width, 160), true);
  status_ = pack(column, new_paragraph(""));
  message_ = pack(column, new_paragraph(""));
  gimp_label_set_attributes(GTK_LABEL(message_), PANGO_ATTR_WEIGHT, PANGO_WEIGHT_BOLD, -1);
  gtk_widget_show_all(column);
  gtk_widget_hide(scroller_);

  // A list would take Enter to open itself.
  const auto pressed = +[](GtkWidget* dialog, GdkEventKey* key) -> gboolean {
    GtkWidget* focus = gtk_window_get_focus(GTK_WINDOW(dialog));
    const bool is_enter = key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_KP_Enter;
    const bool confirms = is_enter && ((key->state & GDK_CONTROL_MASK) != 0 ||
                                       (focus && GTK_IS_TOGGLE_BUTTON(focus)));
    if (confirms) gtk_dialog_response(GTK_DIALOG(dialog), GTK_RESPONSE_OK);
    return confirms;
  };
  g_signal_connect(dialog_, "key-press-event", G_CALLBACK(pressed), nullptr);
}

Form::~Form() {
  on_change = nullptr;
  gtk_widget_destroy(dialog_);
}

void Form::add_fields(GtkWidget* column, std::ptrdiff_t own) {
  const std::size_t count = parameters_.size();
  fields_.resize(count);
  rows_.resize(count);
  GtkSizeGroup* labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
  const auto changed = +[](Form* form) { form->refresh(); };
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  std::rotate(order.begin() + 1, order.begin() + own, order.end());
  for (const std::size_t i : order) {
    const Parameter& parameter = parameters_[i];
    rows_[i] = pack(column, new_box(GTK_ORIENTATION_HORIZONTAL, 12));
    GtkWidget* label = pack(rows_[i], gtk_label_new_with_mnemonic(parameter.label));
    fields_[i] = new_field(parameter, G_CALLBACK(changed), this);
    pack(rows_[i],
         parameter.kind == Parameter::Kind::lines ? scrolled(fields_[i], -1, 72) : fields_[i],
         true);
    align_left(label);
    gtk_size_group_add_widget(labels, label);
    gtk_label_set_mnemonic_widget(GTK_LABEL(label), fields_[i]);
    gtk_widget_set_tooltip_text(rows_[i], parameter.help);
    set(i, {parameter.initial, parameter.initial_text});
  }
  g_object_unref(labels);
}

Values Form::values() const {
  Values values;
  for (std::size_t i = 0; i < fields_.size(); ++i) {
    values.push_back(value_of(fields_[i], parameters_[i].kind));
  }
  return values;
}

void Form::set(std::size_t field, const Value& value) {
  set_value(fields_[field], parameters_[field].kind, value);
}

void Form::set_choices(std::size_t field, const std::vector<std::string>& choices) {
  add_choices(fields_[field], choices);
}

void Form::set_range(std::size_t field, int low, int high) {
  gtk_spin_button_set_range(GTK_SPIN_BUTTON(fields_[field]), low, high);
}

void Form::allow_no_codepage(std::size_t field, const char* label) {
  gtk_combo_box_text_prepend_text(GTK_COMBO_BOX_TEXT(fields_[field]), label);
  gtk_combo_box_set_active(GTK_COMBO_BOX(fields_[field]), 0);
}

void Form::enable(std::size_t field, bool enabled) {
  gtk_widget_set_sensitive(rows_[field], enabled);
}

int Form::picture_width() const {
  constexpr int scroll_bar = 24;
  GtkAllocation area{};
  gtk_widget_get_allocation(scroller_, &area);
  return std::max(area.width, form_width) - scroll_bar;
}

void Form::show_picture(const Picture& picture) {
  gtk_widget_show(scroller_);
  GdkPixbuf* pixbuf =
      gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, picture.width(), picture.height());
  if (!pixbuf) throw std::bad_alloc();
  guchar* row = gdk_pixbuf_get_pixels(pixbuf);
  for (int y = 0; y < picture.height(); ++y, row += gdk_pixbuf_get_rowstride(pixbuf)) {
    for (int x = 0; x < picture.width(); ++x) {
      const Color color = picture.color(x, y);
      std::memcpy(row + x * sizeof color, &color, sizeof color);
    }
  }
  gtk_image_set_from_pixbuf(GTK_IMAGE(picture_), pixbuf);
  g_object_unref(pixbuf);
}

void Form::show_status(const std::string& text) {
  gtk_label_set_text(GTK_LABEL(status_), for_a_window(text).c_str());
}

void Form::show_notices(const Notices& notices) { show_message(in_words(nullptr, notices)); }

void Form::show_message(const std::string& text) {
  gtk_label_set_text(GTK_LABEL(message_), for_a_window(text).c_str());
}

void Form::refresh() {
  if (!on_change) return;
  gtk_image_clear(GTK_IMAGE(picture_));
  show_status("");
  show_message("");
  shown_width_ = picture_width();
  call(on_change);
}

void Form::tick() {
  call([&] {
    if ((on_tick && on_tick()) || picture_width() != shown_width_) refresh();
  });
}

void Form::call(const std::function<void()>& handler) {
  const auto failure = handler ? failure_of(nullptr, handler) : std::nullopt;
  if (failure) show_message(*failure);
}

std::optional<Done> Form::run(const std::function<Image(const Values&)>& accept) {
  shown_width_ = picture_width();
  call(on_change);
  const auto ticked = +[](gpointer form) -> gboolean {
    static_cast<Form*>(form)->tick();
    return TRUE;
  };
  const guint timer = g_timeout_add(tick_milliseconds, ticked, this);
  std::optional<Done> done;
  while (!done && gimp_dialog_run(GIMP_DIALOG(dialog_)) == GTK_RESPONSE_OK) {
    call([&] { done = {accept(values()), values()}; });
  }
  g_source_remove(timer);
  return done;
}

}  // namespace tafnt::gimp
