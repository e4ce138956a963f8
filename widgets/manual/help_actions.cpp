#include "manual/help_actions.h"

#include "controls/buttons.h"
#include "manual/manual_text.h"
#include "manual/manual_window.h"

namespace verbena {
namespace {

void open_manual(QWidget& window, const QString& link) {
    auto* manual = window.findChild<ManualWindow*>();
    (manual != nullptr ? manual : new ManualWindow(&window))->open_at(link);
}

QString topic_in_view(const QWidget& window, const QString& otherwise) {
    for (const QWidget* part : window.findChildren<QWidget*>()) {
        if (const QVariant topic = part->property("manual_topic"); topic.isValid() && part->isVisible()) {
            return topic.toString();
        }
    }
    return otherwise;
}

} // namespace

void add_manual_actions(QWidget& window, std::function<QString()> topic) {
    const QAction* here = add_action(
        window,
        {.id = "help.topic", .text = QObject::tr("Help on this page"), .shortcut = Qt::Key_F1, .menu = MenuId::help});
    const QAction* whole =
        add_action(window, {.id = "help.manual", .text = QObject::tr("Manual"), .menu = MenuId::help});
    QObject::connect(here, &QAction::triggered, &window,
                     [&window, topic = std::move(topic)] { open_manual(window, topic_in_view(window, topic())); });
    QObject::connect(whole, &QAction::triggered, &window, [&window] { open_manual(window, manual_index); });
}

} // namespace verbena
