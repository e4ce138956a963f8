// What there is to say about a text beside its words: its layer, its correction, its rejection and its source.
#pragma once

#include "corpus/text_sources.h"

#include <QStringList>

namespace verbena {

/// In a few short parts. None for a plain text whose source, if it has one, is the entry's only English text.
/// `shown` is the place of the text's correction, or else `index` again.
QStringList notes_on_text(const Entry& entry, std::size_t index, std::size_t shown, std::optional<TextSource> source);

} // namespace verbena
