// The controls of the filter that all pages share.
#pragma once

#include "document/document.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace verbena {

class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// Horizontal is one row; vertical puts the search above the choices.
    FilterBar(Document& document, Qt::Orientation orientation, QWidget* parent = nullptr);

    /// Puts the caret in the search, ready to type over it.
    void start_search() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void list_choices();
    void show_filter();
    void set_filter();

    Document* document_;
    QLineEdit* search_;
    QComboBox* category_;
    QComboBox* size_;
    QComboBox* subset_;
};

} // namespace verbena
