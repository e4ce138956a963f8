#include "learning/sandbox/aspects.h"

#include "controls/buttons.h"
#include "controls/segmented.h"

namespace verbena {

Aspects::Aspects(const QString& id, const std::vector<Aspect>& aspects) {
    setObjectName(id + "_views");
    QStringList titles;
    for (const Aspect& aspect : aspects) {
        titles.append(aspect.title);
        const auto show_it = [this, number = addWidget(aspect.view)] { show_aspect(number); };
        connect(add_action(*this, {.id = aspect.action_id, .text = aspect.action_text, .menu = MenuId::view}),
                &QAction::triggered, this, show_it);
        for (QAction* action : aspect.view->actions()) {
            addAction(action);
            connect(action, &QAction::triggered, this, show_it);
        }
    }
    chooser_ = new Segmented(id, titles);
    connect(chooser_, &Segmented::changed, this, [this] { setCurrentIndex(chooser_->chosen()); });
}

QWidget* Aspects::chooser() const {
    return chooser_;
}

void Aspects::show_aspect(int number) {
    chooser_->choose(number);
    setCurrentIndex(number);
}

} // namespace verbena
