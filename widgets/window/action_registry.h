// Every action of the window and its pages, in one list, from which the menus and the command palette are made.
#pragma once

#include "controls/buttons.h"
#include "document/document.h"

#include <QPointer>

#include <optional>
#include <vector>

class QMenu;
class QMenuBar;

namespace verbena {

struct Command {
    /// Its object name is its id.
    QPointer<QAction> action;
    /// The page that must be showing for it to run.
    std::optional<PageId> page;
};

class ActionRegistry : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Lists `owner`'s actions, for as long as it lives.
    void add(QWidget& owner, std::optional<PageId> page = std::nullopt);
    std::vector<Command> commands();
    void run(const Command& command);

    void build_menus(QMenuBar& bar);

Q_SIGNALS:
    /// The last chance to add owners before the commands are listed.
    void about_to_list();
    void page_needed(verbena::PageId page);

private:
    struct Owner {
        QPointer<QWidget> widget;
        std::optional<PageId> page;
    };

    void fill(QMenu& menu, MenuId id);
    void add_stand_in(QMenu& menu, const Command& command);

    std::vector<Owner> owners_;
};

} // namespace verbena
