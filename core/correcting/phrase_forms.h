// Finding a wrong phrase in any of its forms, and putting the right one into the same form.
#pragma once

#include "browse/matcher.h"

namespace verbena {

struct Occurrence {
    TextRange range;
    std::string replacement;
    /// It differs from the phrase by more than case and the kind of apostrophe.
    bool is_other_form = false;

    bool operator==(const Occurrence&) const = default;
};

/// `to`, changed as `form` has changed `from`: `gCorcaigh` for `gCorcaig`, `Corcaig` and `Corcaigh`. Where `to` starts
/// or ends with other letters than `from`, it stays as it is there.
std::string in_same_form(std::string_view form, std::string_view from, std::string_view to);

/// For one thread at a time.
class PhraseFinder {
public:
    /// Refuses a blank phrase.
    PhraseFinder(std::string from, std::string to, std::string language);

    /// As whole words, and without overlaps. Words that are part of the right phrase already are passed over.
    std::vector<Occurrence> find(std::string_view text);

private:
    std::string from_;
    std::string to_;
    std::string language_;
    Matcher exact_from_;
    Matcher exact_to_;
    /// As `Ciudad Ayala` holds `Ayala`.
    bool to_holds_from_;
};

} // namespace verbena
