// The dialog of an action, in calls that GTK 2 and GTK 3 share.
#pragma once

#include <libgimp/gimp.h>
#include <libgimp/gimpui.h>

#include <functional>

#include "actions/action.h"
#include "tafnt/picture.h"

namespace tafnt::gimp {

class Form {
 public:
  /// The fields start at their parameters' initial values.
  Form(const Action& action, const char* title, const char* hint, const char* accept_label);
  Form(const Form&) = delete;
  Form& operator=(const Form&) = delete;
  ~Form();

  Values values() const;
  void set(std::size_t field, const Value& value);
  void set_range(std::size_t field, int low, int high);
  /// Offers, and picks, a first choice whose value is the empty name.
  void allow_no_codepage(std::size_t field, const char* label);
  void enable(std::size_t field, bool enabled);

  /// Null shows none.
  void show_picture(const Picture* picture);
  void show_message(const std::string& text);

  // If a handler throws, the form shows why.
  std::function<void()> on_change;  ///< Also called once, at the start.
  std::function<void()> on_return;  ///< The user comes back from another window.

  /// Stays open until `accept` returns without an Error, or the user cancels.
  std::optional<Done> run(const std::function<Image(const Values&)>& accept);

 private:
  GtkWidget* make_field(const Parameter& parameter);
  bool call(const std::function<void()>& handler);

  std::span<const Parameter> parameters_;
  std::vector<GtkWidget*> fields_;
  GtkWidget* dialog_ = nullptr;
  GtkWidget* scroller_ = nullptr;
  GtkWidget* picture_ = nullptr;
  GtkWidget* message_ = nullptr;
};

}  // namespace tafnt::gimp
