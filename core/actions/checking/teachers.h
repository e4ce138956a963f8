// From the corpora that a user names to what a checker learns from.
#pragma once

#include "actions/corpora/inputs.h"
#include "browse/snapshot.h"

namespace verbena {

/// The corpus with all of its subsets, since those that are not checked teach. A project brings its systems, its
/// lexicon and its overrides. Refuses a subset that the corpus lacks.
Snapshot load_with_teachers(CorpusSource source, const Monitor& monitor);

/// Lets the corpus at `paths` teach too, if there are any. Its entries with the triples of one of `checked` keep their
/// references to themselves, with a warning.
void learn_also_from(CheckerSource& source, std::span<const fs::path> paths, std::span<const Entry> checked,
                     const Monitor& monitor);

/// Says that `systems` are being checked, and learns also from `paths`.
void add_checked_systems(CheckerSource& source, const SystemList& systems, std::span<const fs::path> paths,
                         const Monitor& monitor);

/// Names all that a verdict depends on, such as `lang:cy|lexicon:3a91c0de|overrides:2|verbena:0.4.0`.
std::string signature_of(const Checker& checker);

} // namespace verbena
