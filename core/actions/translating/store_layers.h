// Putting the results of translating and filtering into a project, each as one undo step.
#pragma once

#include "actions/translating/filter_corpus.h"
#include "actions/translating/translate_corpus.h"
#include "project/project.h"

namespace verbena {

/// Translating takes long, and people go on editing. So the translations join each entry as it is now. Those whose
/// English text has changed or gone in the meantime are left out, and those whose triples have changed are stale.
ChangeSet store_translations(const Project& project, const TranslatedCorpus& translated);

/// A name that is taken gets a number.
ChangeSet store_translations(const Project& project, const TranslatedSystem& translated);

/// Takes over only the filter's marks, and only for texts that are still as they were measured.
ChangeSet store_rejections(const Project& project, const FilteredCorpus& filtered);

} // namespace verbena
