// How users name texts to correct, and the topics of fixes, in commands.
#pragma once

#include "correcting/fix.h"

namespace verbena {

/// Without a language, the only one other than English that has texts. Refuses if there is none, or several.
std::string language_to_correct(const Project& project, const std::optional<std::string>& language);

/// Without a layer, the first of `layers_to_correct`.
DeskScope scope_named(const Project& project, const std::optional<std::string>& language,
                      const std::optional<std::string>& layer);

/// Such as `12/Id4`: the entry's number and the text's `lid`.
std::string text_name(const Project& project, const TextKey& key);

/// The entry may be named by its id, and the `lid` left out if the entry has just one text in `scope`.
DeskText text_named(const Project& project, const DeskScope& scope, std::string_view name);

/// The entity, or failing that the predicate. Refuses a term that no triple has.
FixTopic topic_named(const Project& project, const std::string& term);

} // namespace verbena
