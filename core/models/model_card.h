// What the front matter of a model's `README.md` says about its use.
#pragma once

#include "base/files.h"

#include <string>
#include <vector>

namespace verbena {

struct ModelCard {
    /// The hub's name for it, such as `apache-2.0`. Empty if the card does not say.
    std::string licence;
    std::vector<std::string> languages;

    /// Goes by the licence's name.
    bool is_non_commercial() const;
};

/// Empty for a folder without a card.
ModelCard read_model_card(const fs::path& folder);

void write_model_card(const fs::path& folder, const ModelCard& card);

} // namespace verbena
