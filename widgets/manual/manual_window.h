// The manual in a window of its own, with its contents and a search beside the page.
#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace verbena {

class ManualView;

class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);

    /// Brings the window to the front, at a link such as `metrics.md#profiles`.
    void open_at(const QString& link);

protected:
    bool focusNextPrevChild(bool is_forward) override;

private:
    QWidget* make_side();
    void list_contents();
    void list_results();
    void mark_current_page();

    ManualView* view_;
    QLineEdit* search_;
    QListWidget* places_;
};

} // namespace verbena
