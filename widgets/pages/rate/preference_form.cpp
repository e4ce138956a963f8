#include "pages/rate/preference_form.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QBoxLayout>

namespace verbena {

PreferenceForm::PreferenceForm(QWidget& page) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(plain_paragraph(tr("Which text says the triples better, all things considered?")));
    const auto offer = [&](Preference preference, const QString& text, const QString& key) {
        QAction* action =
            add_action(page, {.id = "rate.prefer_" + to_qt(name_of(preference)), .text = text, .shortcut = key});
        connect(action, &QAction::triggered, this, [this, preference] { Q_EMIT chosen(preference); });
        choices_.append(action);
        buttons_.append(push_button(action));
        column->addWidget(buttons_.back());
    };
    offer(Preference::first, tr("A is better"), tr("A"));
    offer(Preference::second, tr("B is better"), tr("B"));
    offer(Preference::neither, tr("Neither is better"), tr("N"));
    column->addWidget(plain_paragraph(tr("A, B or N answers and goes on."), TextRole::muted));
    column->addStretch();
    // A button that had the focus would look like a suggestion.
    setFocusPolicy(Qt::ClickFocus);
    setAccessibleName(tr("Which text is better"));
}

void PreferenceForm::show_preference(std::optional<Preference> preference) {
    for (qsizetype place = 0; place < buttons_.size(); ++place) {
        buttons_[place]->setIcon(preference == static_cast<Preference>(place) ? themed_icon("check") : QIcon());
    }
}

void PreferenceForm::set_can_choose(bool can_choose) {
    for (QAction* action : std::as_const(choices_)) {
        action->setEnabled(can_choose);
    }
}

} // namespace verbena
