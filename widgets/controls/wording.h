// The same words for the same things on every page.
#pragma once

#include "base/monitor.h"
#include "corpus/entry.h"
#include "metrics/metric.h"

#include <QString>

namespace verbena {

/// With the user's separator of thousands.
QString count_text(std::size_t count);

/// Such as `1 entry` and `1,779 entries`.
QString entries_text(std::size_t count);
QString triples_text(std::size_t count);

/// Such as `Welsh`.
QString language_text(std::string_view tag);
QString subset_text(Subset subset);
QString category_text(std::string_view category);
QString metric_text(MetricKind metric);

/// Such as `6 min`.
QString duration_text(double seconds);
/// Such as `6 min left`.
QString time_left_text(double seconds);
/// Such as `Downloading t5-small · 12 MB of 242 MB · 1 min left`.
QString progress_text(const Progress& progress);

/// What an entry is about: the root of its graph, or without just one, the subject that most triples have.
QString entry_title(const Entry& entry);

} // namespace verbena
