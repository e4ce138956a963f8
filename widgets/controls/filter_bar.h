// The controls of the search and the filters that all pages share.
#pragma once

#include "document/document.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolButton;

namespace verbena {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    explicit FilterBar(Document& document, QWidget* parent = nullptr);

    /// Puts the caret in the search, ready to type over it.
    void start_search() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* make_search_row();
    QToolButton* make_switch(bool Pattern::* option, const QString& icon, const QString& name, const QString& help);
    QLayout* make_common_filters();
    QWidget* make_rare_filters();
    void change_filter(const std::function<void(Query&)>& change);
    void show_filter();

    Document* document_;
    QLineEdit* search_;
    QLabel* mistake_;
    /// Unfolds the filters that are needed less often.
    QToolButton* more_;
    /// Names and removes a filter that has no list, because a chart or a problem set it.
    QToolButton* chip_;
};

} // namespace verbena
