// What a run was made from and set to do, and the command that does the same.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

class CommandView;
class TextTable;

class RunDetailsView : public QWidget {
    Q_OBJECT

public:
    /// The view's action becomes `page`'s.
    RunDetailsView(Document& document, QWidget& page);

    void show_run(const RunFollower& run);

private:
    TextTable* settings_;
    CommandView* command_;
    fs::path run_;
    RunState state_{};
};

} // namespace verbena
