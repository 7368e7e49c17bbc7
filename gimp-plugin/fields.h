// A widget for each kind of parameter.
#pragma once

#include <libgimp/gimp.h>
#include <libgimp/gimpui.h>

#include "actions/action.h"

namespace tafnt::gimp {

/// `changed` is called with `data` after each change. Enter in a field of one line confirms.
GtkWidget* new_field(const Parameter& parameter, GCallback changed, gpointer data);

Value value_of(GtkWidget* field, Parameter::Kind kind);
void set_value(GtkWidget* field, Parameter::Kind kind, const Value& value);

/// For a choice, which then also completes what is typed.
void add_choices(GtkWidget* field, const std::vector<std::string>& choices);

}  // namespace tafnt::gimp
