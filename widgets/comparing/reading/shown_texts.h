// One entry's references and outputs, with what is to be highlighted in each.
#pragma once

#include "comparing/state/standings.h"
#include "facts/fact_check.h"

#include <QColor>

namespace verbena {

/// `from_baseline` and `from_reference` show word diffs, `matches` the n-grams that a reference has too, and `facts`
/// the words that say the triples and those that no triple calls for.
enum class Highlighting : std::uint8_t { from_baseline, from_reference, matches, facts, none };

struct Highlight {
    TextRange range;
    QColor color;
};

struct ShownText {
    QString label;
    /// Below the label.
    QString detail;
    QString tooltip;
    /// Null for a reference.
    std::shared_ptr<const System> system;
    std::size_t color = 0;

    std::string text;
    /// Muted, after the text: why there is none, or that it is outdated.
    QString aside;
    std::vector<Highlight> highlights;
    std::vector<TaggedSpan> spans;

    /// None where there is no text, and while the checker is being made.
    std::optional<FactCheck> facts;
    /// By triple, whether the verdict is a person's.
    std::vector<bool> overridden;
};

struct ShownTexts {
    std::vector<ShownText> references;
    /// The two in focus come first.
    std::vector<ShownText> outputs;
};

/// `wording`, if it is not empty, is highlighted wherever it stands.
ShownTexts texts_to_show(const Entry& entry, const Standings& standings, const Focus& focus, Highlighting highlighting,
                         std::string_view wording);

QString highlighting_text(Highlighting highlighting);
QString highlighting_explanation(Highlighting highlighting);

} // namespace verbena
