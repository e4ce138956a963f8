// Which of WebNLG's languages some texts are in, told by their most common words.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace verbena {

/// The tag of the language that `texts` are clearly in, if that is not `expected`. Nothing where the texts are too
/// short to tell, or `expected` is not one of WebNLG's languages.
std::optional<std::string> guess_other_language(std::span<const std::string> texts, std::string_view expected);

} // namespace verbena
