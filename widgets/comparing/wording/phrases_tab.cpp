#include "comparing/wording/phrases_tab.h"

#include "actions/comparing/tables.h"
#include "analysis/overlap.h"
#include "comparing/state/figure_table.h"
#include "controls/labels.h"
#include "controls/segmented.h"
#include "document/qt_text.h"

#include <QComboBox>
#include <QGridLayout>

namespace verbena {
namespace {

constexpr std::size_t most_phrases = 200;

std::vector<Figure> phrase_row(const Matchup& matchup, const NgramTally& tally, std::size_t system, std::size_t rival) {
    const QString wording = to_qt(tally.ngram);
    const auto opener = [&](std::size_t owner, const std::vector<std::size_t>& segments) {
        return [matchup, wording, owner, segments] {
            Visit visit =
                matchup.visit(PhrasesTab::tr("“%1” in %2").arg(wording, matchup.name_of(owner)), segments, owner);
            visit.order = EntryOrder::corpus;
            visit.wording = wording;
            return visit;
        };
    };
    return {{.text = wording, .visit = opener(system, tally.segments)},
            count_figure(tally.segments.size(), opener(system, tally.segments)),
            count_figure(tally.rival_segments.size(), opener(rival, tally.rival_segments))};
}

} // namespace

PhrasesTab::PhrasesTab(Standings& standings)
    : CompareTab(standings),
      kind_(new Segmented("phrase_kind", {tr("Right: a reference has them"), tr("Wrong: no reference has them")})),
      length_(named(new QComboBox, "phrase_length", tr("Words in a phrase"))),
      sides_{make_side("system_phrases"), make_side("baseline_phrases")} {
    length_->addItems({tr("Phrases of any length"), tr("Single words")});
    for (std::size_t words = 2; words <= longest_ngram; ++words) {
        length_->addItem(tr("Phrases of %1 words").arg(words));
    }
    auto* tools = new QHBoxLayout;
    tools->setSpacing(12);
    tools->addWidget(length_);
    tools->addWidget(kind_);
    tools->addStretch();

    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(12);
    grid->addLayout(tools, 0, 0, 1, 2);
    int column = 0;
    for (const Side& side : sides_) {
        grid->addWidget(side.title, 1, column);
        grid->addWidget(side.table, 2, column);
        grid->setColumnStretch(column++, 1);
    }
    set_content(grid);

    connect(&standings, &Standings::matchup_changed, this, &PhrasesTab::outdate);
    connect(kind_, &Segmented::changed, this, &PhrasesTab::outdate);
    connect(length_, &QComboBox::activated, this, &PhrasesTab::outdate);
}

PhrasesTab::Side PhrasesTab::make_side(const QString& id) {
    const Side side{.title = new ElidedLabel({}, TextRole::section),
                    .table = adopt(new FigureTable, id, tr("Phrases"))};
    side.table->let_column_grow(0);
    return side;
}

void PhrasesTab::compute() {
    const Matchup* current = matchup_or_excuse();
    if (current == nullptr) {
        return;
    }
    if (!current->baseline) {
        show_excuse(tr("With a second system, this lists the phrases that one gets right and the other does not."));
        return;
    }
    NgramChoice choice{.most = most_phrases};
    if (length_->currentIndex() > 0) {
        choice.order = static_cast<std::size_t>(length_->currentIndex());
    }
    const auto work = [matchup = *current, choice](const Monitor& monitor) {
        return contrast_ngrams(*matchup.ranking, matchup.system, *matchup.baseline, choice, monitor);
    };
    work_out(work, [this, system = current->system, baseline = *current->baseline](const NgramContrast& contrast) {
        show_side(sides_.front(), contrast.first, system, baseline);
        show_side(sides_.back(), contrast.second, baseline, system);
        show_content();
    });
}

void PhrasesTab::show_side(const Side& side, const OwnNgrams& ngrams, std::size_t owner, std::size_t rival) {
    const Matchup& matchup = *standings().matchup();
    const bool shows_right = kind_->chosen() == 0;
    const auto column_of = [&matchup](std::size_t one, std::size_t other) {
        return FigureColumn{.title = tr("Only %1").arg(matchup.name_of(one)),
                            .tooltip = tr("The entries where %1 has the phrase and %2 has not")
                                           .arg(matchup.name_of(one), matchup.name_of(other))};
    };
    Figures figures{
        .columns = {{.title = tr("Phrase"), .is_numeric = false}, column_of(owner, rival), column_of(rival, owner)}};
    for (const NgramTally& tally : shows_right ? ngrams.right : ngrams.wrong) {
        figures.rows.push_back(phrase_row(matchup, tally, owner, rival));
    }
    side.title->setText((shows_right ? tr("What %1 gets right more often") : tr("What %1 gets wrong more often"))
                            .arg(matchup.name_of(owner)));
    side.table->setAccessibleName(side.title->text());
    side.table->set_figures(std::move(figures));
}

} // namespace verbena
