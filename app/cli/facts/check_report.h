// What `check` prints.
#pragma once

#include "actions/checking/check_texts.h"
#include "cli/console.h"

namespace verbena {

JsonResult checked_text_as_json(const CheckedText& checked, bool gives_details);

/// The worst `limit` of the texts with a problem, and then a summary of all. With details, any text may be shown.
void print_checked_texts(const CheckedTexts& checked, std::size_t limit, bool gives_details, Console& console);

} // namespace verbena
