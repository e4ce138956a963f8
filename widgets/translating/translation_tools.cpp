#include "translating/translation_tools.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "surveys/survey_tabs.h"
#include "translating/filter_view.h"
#include "translating/translate_dialog.h"

#include <QTabWidget>

namespace verbena {

void add_translation_tools(QWidget& page, Document& document, QTabWidget& tabs) {
    QAction* translate =
        add_action(page, {.id = "corpus.translate", .text = QObject::tr("Translate…"), .icon = "language"});
    QObject::connect(translate, &QAction::triggered, &page,
                     [&page, &document] { (new TranslateDialog(document, &page))->open(); });
    tabs.setCornerWidget(tool_button(translate, Qt::ToolButtonTextBesideIcon));

    add_separator(page, MenuId::edit);
    const QString title = QObject::tr("Text filter");
    add_survey(page, tabs,
               {.id = "corpus.filter",
                .text = QObject::tr("Filter texts by length or facts…"),
                .icon = "filter",
                .menu = MenuId::edit},
               title, [&page, &document, translate, title] {
                   QAction* apply = add_action(
                       page,
                       {.id = "corpus.apply_filter", .text = QObject::tr("Reject these texts"), .menu = MenuId::edit});
                   return named(new FilterView(document, translate, apply), "length_filter", title);
               });
}

} // namespace verbena
