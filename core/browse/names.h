// Where a text names an entry's subjects and objects.
#pragma once

#include "corpus/entry.h"
#include "text/text_range.h"

namespace verbena {

/// One way to write a name, as folded words.
using NameForm = std::vector<std::u32string>;

/// The name itself and what `entry`'s links give for it or its parts, each also without what follows a bracket or a
/// comma. The longest come first.
std::vector<NameForm> forms_of_name(std::string_view name, const Entry& entry);

/// A text, cut into words.
class NameFinder {
public:
    /// Outside English, a word may differ from the name's by its ending, or by a mutation or clitic at its start.
    NameFinder(std::string_view text, std::string_view language);

    /// Each place that has one of the forms, in order and without overlaps. A date is found by its day and year.
    std::vector<TextRange> find(const std::vector<NameForm>& forms) const;

private:
    std::optional<TextRange> form_at(const NameForm& form, std::size_t start) const;
    std::optional<TextRange> date_ending_at(const NameForm& date, std::size_t year) const;

    std::vector<TextRange> ranges_;
    NameForm words_;
    bool inflects_;
};

} // namespace verbena
