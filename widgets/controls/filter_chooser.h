// One of the filter bar's lists. It reads the corpus only while it is shown.
#pragma once

#include "controls/filter_options.h"

#include <QComboBox>

namespace verbena {

class FilterChooser : public QComboBox {
    Q_OBJECT

public:
    using Lister = FilterOptions (*)(const Document&);

    FilterChooser(Document& document, Lister lister, QWidget* parent = nullptr);

    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void list_options();

    Document* document_;
    Lister lister_;
    FilterOptions options_;
    /// The filter that the options were listed for.
    Query listed_for_;
};

} // namespace verbena
