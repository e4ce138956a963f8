#include "comparing/annotating/errors_tab.h"

#include "comparing/annotating/category_dialog.h"
#include "comparing/annotating/note_chooser.h"
#include "comparing/state/figure_table.h"
#include "controls/buttons.h"
#include "controls/context_menu.h"
#include "controls/empty_state.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "document/qt_text.h"

#include <QStackedLayout>

#include <algorithm>

namespace verbena {
namespace {

Figure tag_count(const QString& what, const std::string& system, const std::vector<EntryId>& tagged) {
    return count_figure(tagged.size(), [=] {
        return Visit{.title = ErrorsTab::tr("%1 in %2").arg(what, to_qt(system)),
                     .entries = {tagged.begin(), tagged.end()},
                     .order = EntryOrder::corpus,
                     .system = system};
    });
}

Figures tag_counts(const NoteListing& listing, std::span<const Contender> contenders) {
    Figures figures{.columns = {{.title = ErrorsTab::tr("System"), .is_numeric = false}}};
    for (const ErrorCategory& category : listing.categories) {
        figures.columns.push_back({.title = to_qt(category.name), .tooltip = to_qt(category.description)});
    }
    figures.columns.push_back({.title = ErrorsTab::tr("All")});
    for (const Contender& contender : contenders) {
        auto& row = figures.rows.emplace_back(1, Figure{.text = to_qt(contender.name()), .dot = contender.color});
        std::vector<EntryId> all;
        for (const ErrorCategory& category : listing.categories) {
            const std::vector<EntryId> tagged = listing.tagged(contender.name(), category.name);
            row.push_back(tag_count(to_qt(category.name), contender.name(), tagged));
            std::ranges::copy(tagged, std::back_inserter(all));
        }
        row.push_back(tag_count(ErrorsTab::tr("Tags"), contender.name(), all));
    }
    return figures;
}

/// Each cell opens the entry.
std::vector<Figure> note_row(const NoteListing::Noted& noted, const std::optional<std::string>& system,
                             const QStringList& cells) {
    const QString number = QString::number(noted.position + 1);
    const auto visit = [number, id = noted.id, system] {
        return Visit{.title = ErrorsTab::tr("Entry %1").arg(number), .entries = {id}, .system = system};
    };
    std::vector<Figure> row{{.text = number, .value = static_cast<double>(noted.position + 1), .visit = visit}};
    for (const QString& cell : cells) {
        row.push_back({.text = cell, .tooltip = cell, .visit = visit});
    }
    return row;
}

std::vector<Figure> span_row(const NoteListing::Noted& noted, const NoteListing::Span& listed) {
    const TaggedSpan& span = listed.span;
    const bool is_current = listed.state == SpanState::current;
    QString words = ErrorsTab::tr("“%1” %2").arg(to_qt(span.text()), to_qt(span.comment)).trimmed();
    if (!is_current) {
        words = ErrorsTab::tr("%1 (not counted: that output is gone)").arg(words);
    }
    return note_row(noted, is_current ? std::optional(span.system) : std::nullopt,
                    {to_qt(span.system), to_qt(span.category), words});
}

Figures note_list(const NoteListing& listing) {
    Figures figures{.columns = {{.title = ErrorsTab::tr("No."), .lowest_first = true},
                                {.title = ErrorsTab::tr("System"), .is_numeric = false},
                                {.title = ErrorsTab::tr("Kind"), .is_numeric = false},
                                {.title = ErrorsTab::tr("Words or note"), .is_numeric = false}}};
    for (const NoteListing::Noted& noted : listing.entries) {
        if (noted.is_starred || !noted.note.empty()) {
            const QString kind = noted.is_starred ? ErrorsTab::tr("★ star") : ErrorsTab::tr("note");
            figures.rows.push_back(note_row(noted, std::nullopt, {{}, kind, to_qt(noted.note)}));
        }
        for (const NoteListing::Span& span : noted.spans) {
            figures.rows.push_back(span_row(noted, span));
        }
    }
    return figures;
}

} // namespace

ErrorsTab::ErrorsTab(Standings& standings, QWidget& page, QAction* start_reading)
    : CompareTab(standings),
      counts_(adopt(new FigureTable, "tag_counts", tr("Tags by system"))),
      list_(adopt(new FigureTable, "note_list", tr("Tags, stars and notes"))),
      chooser_(named(new NoteChooser(standings), "listed_notes", tr("Which notes are listed"))),
      counts_or_advice_(new QStackedLayout(new QWidget)) {
    QAction* categories = add_action(
        page, {.id = "compare.categories", .text = tr("Error categories"), .icon = "tag", .menu = MenuId::edit});
    QToolButton* button = tool_button(categories, Qt::ToolButtonTextBesideIcon);
    connect(categories, &QAction::triggered, this, [this, button] {
        Q_EMIT wants_to_be_seen();
        offer_categories(button->mapToGlobal(button->rect().bottomLeft()));
    });
    counts_->let_column_grow(0);
    list_->let_column_grow(3);
    chooser_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    counts_or_advice_->addWidget(counts_);
    counts_or_advice_->addWidget(in_card(new EmptyState(
        "tag",
        tr("Select words of an output and tag them with a category of your own, such as mutation or gender. The tags "
           "are counted here."),
        start_reading)));
    QWidget* counted = counts_or_advice_->parentWidget();

    auto* column = new QVBoxLayout;
    column->addWidget(
        split_panes("errors_splitter", Qt::Horizontal,
                    {{.widget = titled_section(counts_->accessibleName(), counted, {button}), .share = 1},
                     {.widget = titled_section(list_->accessibleName(), list_, {chooser_}), .share = 1}}));
    set_content(column);

    connect(&standings, &Standings::notes_changed, this, &ErrorsTab::outdate);
    connect(&standings, &Standings::contenders_changed, this, &ErrorsTab::outdate);
    connect(&standings.document(), &Document::visible_changed, this, &ErrorsTab::outdate);
    connect(chooser_, &NoteChooser::filter_changed, this, &ErrorsTab::outdate);
}

NoteChoice ErrorsTab::choice() const {
    const Document& document = standings().document();
    return {.language = document.language(),
            .filter = chooser_->filter().value_or(NoteFilter()),
            .positions = document.visible()};
}

void ErrorsTab::compute() {
    const Project& project = standings().document().project();
    const auto work = [notebook = standings().notebook(), corpus = standings().document().shared_corpus(),
                       systems = project.systems(), listed = choice(),
                       contenders = standings().shown()](const Monitor& /*monitor*/) {
        const NoteChoice counted{.language = listed.language, .positions = listed.positions};
        return std::pair(tag_counts(list_notes(notebook, *corpus, systems, counted), contenders),
                         note_list(list_notes(notebook, *corpus, systems, listed)));
    };
    work_out(work, [this](std::pair<Figures, Figures> tables) {
        counts_->set_figures(std::move(tables.first));
        list_->set_figures(std::move(tables.second));
        counts_or_advice_->setCurrentIndex(standings().notebook().categories.empty() ? 1 : 0);
        show_content();
    });
}

void ErrorsTab::offer_categories(QPoint place) {
    QMenu* menu = context_menu(*this);
    menu->setObjectName("category_menu");
    const auto offer = [this, menu](QString text, const std::optional<ErrorCategory>& category) {
        menu->addAction(text.replace("&", "&&"), this,
                        [this, category] { ask_about_category(standings().document(), category, this); });
    };
    for (const ErrorCategory& category : standings().notebook().categories) {
        offer(tr("Change %1…").arg(to_qt(category.name)), category);
    }
    menu->addSeparator();
    offer(tr("Add a category…"), std::nullopt);
    menu->popup(place);
}

} // namespace verbena
