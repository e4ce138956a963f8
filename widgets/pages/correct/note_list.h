// A short list of sentences that wrap, each with an icon or a key before it and a muted line below.
#pragma once

#include <QListWidget>

namespace verbena {

struct ListedNote {
    QString text;
    QString detail;
    QIcon icon;
    QString key;
    QString tooltip;
};

/// It never takes the focus from the editor: its rows are reached by shortcuts, or clicked.
class NoteList : public QListWidget {
    Q_OBJECT

public:
    NoteList(const QString& id, const QString& accessible_name);

    /// `placeholder` shows if there are none.
    void set_notes(const std::vector<ListedNote>& notes, const QString& placeholder);

protected:
    /// Enter is a click.
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString placeholder_;
};

} // namespace verbena
