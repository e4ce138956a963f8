#include "surveys/survey_tabs.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "surveys/concordance_view.h"
#include "surveys/lexicon_view.h"
#include "surveys/problems_view.h"
#include "surveys/statistics_view.h"

#include <QBoxLayout>
#include <QTabWidget>

namespace verbena {
namespace {

QWidget* add_survey_tab(QTabWidget& tabs, const QString& title) {
    auto* frame = new QWidget;
    auto* column = new QVBoxLayout(frame);
    column->setContentsMargins(0, 2, 0, 6);
    tabs.addTab(frame, title);
    return frame;
}

template <typename View>
void add_plain_survey(QWidget& page, Document& document, QTabWidget& tabs, const QString& id, const QString& title) {
    add_survey(page, tabs, {.id = "corpus." + id, .text = title, .menu = MenuId::view}, title,
               [&document, id, title] { return named(new View(document), id, title); });
}

void add_lexicon_survey(QWidget& page, Document& document, QTabWidget& tabs) {
    const QString title = QObject::tr("Lexicon");
    const int place = tabs.count();
    const auto show = [&tabs, place] { tabs.setCurrentIndex(place); };
    add_survey(page, tabs, {.id = "corpus.lexicon", .text = title, .menu = MenuId::view}, title,
               [&page, &document, title, show] {
                   auto* view = named(new LexiconView(document, page), "lexicon", title);
                   QObject::connect(view, &LexiconView::wants_to_be_seen, view, show);
                   return view;
               });
    tabs.setTabToolTip(place, QObject::tr("The words that the fact check looks for"));
    QObject::connect(&document, &Document::writing_requested, &tabs, [show](ItemKind kind) {
        if (kind == ItemKind::facts) {
            show();
        }
    });
}

} // namespace

void add_survey(QWidget& page, QTabWidget& tabs, const ActionSpec& visit, const QString& title,
                std::function<QWidget*()> make) {
    QWidget* frame = add_survey_tab(tabs, title);
    QObject::connect(&tabs, &QTabWidget::currentChanged, frame, [&tabs, frame, make = std::move(make)] {
        if (tabs.currentWidget() == frame && frame->layout()->count() == 0) {
            frame->layout()->addWidget(make());
        }
    });
    QObject::connect(add_action(page, visit), &QAction::triggered, frame,
                     [&tabs, frame] { tabs.setCurrentWidget(frame); });
}

QTabWidget* with_survey_tabs(QWidget& page, Document& document, QWidget* entries) {
    auto* tabs = named(new QTabWidget, "corpus_views", QObject::tr("Views of the corpus"));
    add_survey_tab(*tabs, QObject::tr("Entries"))->layout()->addWidget(entries);

    // Whatever goes to an entry or edits one brings the entries to the front.
    const auto show_entries = [tabs] { tabs->setCurrentIndex(0); };
    QObject::connect(&document, &Document::page_requested, tabs, [show_entries](PageId requested) {
        if (requested == PageId::corpus) {
            show_entries();
        }
    });
    for (const QAction* action : page.actions()) {
        QObject::connect(action, &QAction::triggered, tabs, show_entries);
    }
    QObject::connect(tabs, &QTabWidget::currentChanged, &document, &Document::finish_edits);

    add_separator(page, MenuId::view);
    add_plain_survey<StatisticsView>(page, document, *tabs, "statistics", QObject::tr("Statistics"));
    add_plain_survey<ConcordanceView>(page, document, *tabs, "concordance", QObject::tr("Concordance"));
    const QString problems = QObject::tr("Problems");
    add_survey(page, *tabs, {.id = "corpus.problems", .text = problems, .menu = MenuId::view}, problems,
               [&page, &document, problems] { return named(new ProblemsView(document, page), "problems", problems); });
    add_lexicon_survey(page, document, *tabs);
    return tabs;
}

} // namespace verbena
