// A project with something for every page to show.
#pragma once

#include "project/project.h"

namespace verbena {

/// An output for each test entry: its last reference, without the word at `lost_word`.
System system_from_references(const Corpus& corpus, const std::string& language, std::size_t lost_word);

/// With three such systems in each of `languages`.
Project furnished_project(const fs::path& folder, const Corpus& corpus, const std::vector<std::string>& languages);

} // namespace verbena
