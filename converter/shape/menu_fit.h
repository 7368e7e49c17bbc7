// The fit step's part for menu fonts: into their style, and out of it.
#pragma once

#include "shape/request.h"
#include "tafnt/error.h"

namespace tafnt {

/// Gives any font the style and the baseline of the request's frame, or else the retail style.
void fit_menu(Typeface& face, const Request& request, Notices& notices);

/// Leaves a menu font's letters as plain ink, without their outline, at the same places.
void make_plain(Typeface& face, Notices& notices);

}  // namespace tafnt
