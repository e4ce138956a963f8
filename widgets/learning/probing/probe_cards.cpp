#include "learning/probing/probe_cards.h"

#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/verdicts.h"
#include "document/qt_text.h"
#include "learning/sandbox/text_card.h"
#include "text/word_diff.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {
namespace {

/// Where the triples that the probe touched stand now.
std::vector<std::size_t> touched_after(const Probe& probe) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < probe.origins.size(); ++place) {
        if (std::ranges::count(probe.touched, probe.origins[place]) > 0) {
            places.push_back(place);
        }
    }
    return places;
}

} // namespace

QString outcome_text(ProbeOutcome outcome) {
    // In the order of ProbeOutcome.
    constexpr std::array likenesses{Verdict::mentioned, Verdict::wrong, Verdict::missing, Verdict::unsure};
    return verdict_sign(likenesses.at(static_cast<std::size_t>(outcome))) + u' ' + to_qt(title_of(outcome));
}

ProbeCards::ProbeCards(const QString& id)
    : outcome_(named(plain_label({}, TextRole::title), id + "_outcome", tr("Whether the text followed"))),
      reason_(named(plain_paragraph(), id + "_reason", tr("What was changed, and what came of it"))),
      before_(named(new TextCard, id + "_before", tr("The text before the change"))),
      after_(named(new TextCard, id + "_after", tr("The text after the change"))) {
    reason_->setMinimumWidth(1);
    auto* verdict = new QWidget;
    auto* words = new QHBoxLayout(verdict);
    words->setContentsMargins(14, 8, 14, 8);
    words->setSpacing(18);
    words->addWidget(outcome_);
    words->addWidget(reason_, 1);
    auto* cards = new QHBoxLayout;
    cards->setSpacing(14);
    cards->addWidget(titled_section(tr("Before"), before_), 1);
    cards->addWidget(titled_section(tr("After"), after_), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(in_card(verdict));
    column->addLayout(cards, 1);
}

void ProbeCards::show_result(const std::vector<Triple>& triples, const ProbeResult& result) {
    WordDiff changes = diff_words(result.text_before, result.text_after);
    outcome_->setText(outcome_text(result.outcome));
    reason_->setText(to_qt(result.probe.description) + u'\n' + to_qt(result.reason));
    before_->show_content({.text = result.text_before,
                           .stressed_words = std::move(changes.removed),
                           .triples = triples,
                           .stressed_triples = result.probe.touched,
                           .check = result.check_before});
    after_->show_content({.text = result.text_after,
                          .stressed_words = std::move(changes.added),
                          .triples = result.probe.changed.triples,
                          .stressed_triples = touched_after(result.probe),
                          .check = result.check_after});
}

} // namespace verbena
