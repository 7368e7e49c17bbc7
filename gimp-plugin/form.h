// The dialog of an action, in calls that GTK 2 and GTK 3 share.
#pragma once

#include <libgimp/gimp.h>
#include <libgimp/gimpui.h>

#include <functional>

#include "actions/action.h"
#include "tafnt/error.h"
#include "tafnt/picture.h"

namespace tafnt::gimp {

class Form {
 public:
  /// The fields start at their parameters' initial values. `extra` are fields that scripts lack;
  /// they are shown after the first, and counted last.
  Form(const Action& action, const char* title, const char* hint, const char* accept_label,
       std::span<const Parameter> extra = {});
  Form(const Form&) = delete;
  Form& operator=(const Form&) = delete;
  ~Form();

  Values values() const;
  void set(std::size_t field, const Value& value);
  void set_range(std::size_t field, int low, int high);
  void set_choices(std::size_t field, const std::vector<std::string>& choices);
  /// Offers, and picks, a first choice whose value is the empty name.
  void allow_no_codepage(std::size_t field, const char* label);
  void enable(std::size_t field, bool enabled);

  /// What can be seen of a picture without scrolling.
  int picture_width() const;

  // These last until the next change.
  void show_picture(const Picture& picture);
  void show_status(const std::string& text);
  void show_notices(const Notices& notices);

  // If a handler throws, the form shows why.
  std::function<void()> on_change;  ///< Also called once, at the start.
  std::function<bool()> on_tick;    ///< Called a few times a second. True calls for on_change.

  /// Stays open until `accept` returns without an Error, or the user cancels.
  std::optional<Done> run(const std::function<Image(const Values&)>& accept);

 private:
  void add_fields(GtkWidget* column, std::ptrdiff_t own);
  void show_message(const std::string& text);
  void refresh();
  void tick();
  void call(const std::function<void()>& handler);

  std::vector<Parameter> parameters_;
  std::vector<GtkWidget*> fields_;
  std::vector<GtkWidget*> rows_;
  GtkWidget* dialog_ = nullptr;
  GtkWidget* scroller_ = nullptr;
  GtkWidget* picture_ = nullptr;
  GtkWidget* status_ = nullptr;
  GtkWidget* message_ = nullptr;
  int shown_width_ = 0;
};

}  // namespace tafnt::gimp
