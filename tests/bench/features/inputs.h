// What the benchmark works on, at any size.
#pragma once

#include "base/files.h"
#include "corpus/entry.h"

namespace verbena {

/// About `factor` times as many entries: an even choice of `real`, or copies of it that each have names of their own.
/// An eighth of them are for testing, and each has a made-up translation, which passes for Welsh.
Corpus scaled_corpus(const Corpus& real, double factor);

/// Writes `corpus.xml`, and the texts of three systems for its test entries into `outputs/`.
void write_inputs(const Corpus& corpus, const fs::path& folder);

} // namespace verbena
