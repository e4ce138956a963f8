#include "controls/filter_bar.h"

#include "controls/filter_chooser.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLineEdit>
#include <QToolButton>

namespace verbena {
namespace {

constexpr int filter_spacing = 6;

QWidget* filter_chooser(Document& document, FilterChooser::Lister lister, const QString& id, const QString& name,
                        const QString& tip = {}) {
    auto* chooser = named(new FilterChooser(document, lister), id, name);
    chooser->setToolTip(tip.isEmpty() ? name : tip);
    return chooser;
}

bool uses_rare_filters(const Query& query) {
    const Filters& filters = query.filters;
    return filters.predicate || filters.with_language || filters.without_language || filters.state || filters.layer ||
           filters.missing_fact || query.scope != Query().scope;
}

QString chip_text(const Filters& filters) {
    if (const auto& lengths = filters.text_lengths) {
        return FilterBar::tr("%1–%2 words in %3")
            .arg(count_text(lengths->fewest_words), count_text(lengths->most_words), language_text(lengths->language));
    }
    return filters.ids ? FilterBar::tr("Only %1").arg(entries_text(filters.ids->size())) : QString();
}

} // namespace

FilterBar::FilterBar(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      search_(named(new QLineEdit, "search", tr("Search"))),
      mistake_(plain_paragraph({}, TextRole::error)),
      more_(named(new QToolButton, "more_filters", tr("More filters"))),
      chip_(named(new QToolButton, "filter_chip", tr("Remove this filter"))) {
    mistake_->setObjectName("search_mistake");
    chip_->setIcon(themed_icon("close"));
    chip_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    chip_->setToolTip(chip_->accessibleName());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(filter_spacing);
    column->addLayout(make_search_row());
    column->addWidget(mistake_);
    column->addLayout(make_common_filters());
    column->addWidget(make_rare_filters());
    column->addWidget(chip_);

    connect(chip_, &QToolButton::clicked, this, [this] {
        change_filter([](Query& query) {
            query.filters.text_lengths.reset();
            query.filters.ids.reset();
        });
    });
    connect(&document, &Document::filter_changed, this, &FilterBar::show_filter);
    show_filter();
}

QLayout* FilterBar::make_search_row() {
    search_->setPlaceholderText(tr("Search"));
    search_->setToolTip(tr("Searches triples, texts and outputs. Put a phrase in double quotes."));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    search_->addAction(themed_icon("search"), QLineEdit::LeadingPosition);
    connect(search_, &QLineEdit::textEdited, this, [this](const QString& text) {
        change_filter([&text](Query& query) { query.search.text = text.toStdString(); });
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(1);
    row->addWidget(search_, 1);
    row->addSpacing(filter_spacing / 2);
    row->addWidget(make_switch(&Pattern::exact, "exact", tr("Exact"), tr("Case, accents and apostrophes count.")));
    row->addWidget(
        make_switch(&Pattern::whole_words, "whole-words", tr("Whole words"), tr("“art” is not found in “party”.")));
    row->addWidget(
        make_switch(&Pattern::regex, "regex", tr("Regular expression"), tr("A pattern such as born (in|on) \\d+.")));
    return row;
}

QToolButton* FilterBar::make_switch(bool Pattern::* option, const QString& icon, const QString& name,
                                    const QString& help) {
    auto* button = named(new QToolButton, "search_" + icon, name);
    button->setIcon(themed_icon(icon));
    button->setToolTip(tr("%1. %2").arg(name, help));
    button->setCheckable(true);
    const auto follow = [this, button, option] { button->setChecked(document_->filter().search.*option); };
    follow();
    connect(document_, &Document::filter_changed, button, follow);
    connect(button, &QToolButton::clicked, this, [this, option](bool is_on) {
        change_filter([option, is_on](Query& query) { query.search.*option = is_on; });
    });
    return button;
}

QLayout* FilterBar::make_common_filters() {
    more_->setIcon(themed_icon("filter"));
    more_->setToolTip(more_->accessibleName());
    more_->setCheckable(true);

    auto* row = new QHBoxLayout;
    row->setSpacing(filter_spacing - 2);
    row->addWidget(filter_chooser(*document_, category_options, "category_filter", tr("Category")), 13);
    row->addWidget(filter_chooser(*document_, size_options, "size_filter", tr("Size"), tr("Number of triples")), 10);
    row->addWidget(filter_chooser(*document_, subset_options, "subset_filter", tr("Set"), tr("Train, dev or test")),
                   12);
    row->addWidget(more_);
    return row;
}

QWidget* FilterBar::make_rare_filters() {
    auto* panel = new QWidget(this);
    auto* grid = new QGridLayout(panel);
    grid->setContentsMargins({});
    grid->setSpacing(filter_spacing);
    grid->addWidget(filter_chooser(*document_, predicate_options, "predicate_filter", tr("Predicate")), 0, 0);
    grid->addWidget(filter_chooser(*document_, language_options, "language_filter", tr("Language present")), 0, 1);
    grid->addWidget(filter_chooser(*document_, state_options, "state_filter", tr("State")), 1, 0);
    grid->addWidget(filter_chooser(*document_, scope_options, "scope_filter", tr("Where to search")), 1, 1);
    grid->addWidget(filter_chooser(*document_, layer_options, "layer_filter", tr("Layer")), 2, 0);
    grid->addWidget(filter_chooser(*document_, fact_options, "fact_filter", tr("Facts"),
                                   tr("Entries where a text has a missing or a wrong fact")),
                    2, 1);
    panel->hide();
    connect(more_, &QToolButton::toggled, panel, &QWidget::setVisible);
    // A filter that is folded away would hide entries for no visible reason.
    connect(more_, &QToolButton::clicked, this, [this](bool is_open) {
        if (!is_open) {
            change_filter([](Query& query) {
                query.scope = Query().scope;
                query.filters.predicate.reset();
                query.filters.with_language.reset();
                query.filters.without_language.reset();
                query.filters.layer.reset();
                query.filters.state.reset();
                query.filters.missing_fact.reset();
            });
        }
    });
    return panel;
}

void FilterBar::start_search() const {
    search_->setFocus();
    search_->selectAll();
}

bool FilterBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    return offers_history_keys(*event);
}

void FilterBar::change_filter(const std::function<void(Query&)>& change) {
    Query query = document_->filter();
    change(query);
    document_->set_filter(query);
}

void FilterBar::show_filter() {
    const Query& query = document_->filter();
    if (const QString text = to_qt(query.search.text); search_->text() != text) {
        search_->setText(text);
    }
    mistake_->setText(document_->search_mistake());
    mistake_->setVisible(!mistake_->text().isEmpty());
    chip_->setText(chip_text(query.filters).replace("&", "&&"));
    chip_->setVisible(!chip_->text().isEmpty());
    if (uses_rare_filters(query)) {
        more_->setChecked(true);
    }
}

} // namespace verbena
