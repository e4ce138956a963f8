#include "controls/filter_chooser.h"

#include "document/differences.h"

#include <QAbstractItemView>
#include <QStylePainter>

#include <algorithm>

namespace verbena {

FilterChooser::FilterChooser(Document& document, Lister lister, QWidget* parent)
    : QComboBox(parent), document_(&document), lister_(lister) {
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(3);
    setMaxVisibleItems(24);

    connect(this, &QComboBox::activated, this, [this](int index) {
        Query query = document_->filter();
        options_.at(static_cast<std::size_t>(index)).choose(query);
        document_->set_filter(query);
    });
    connect(&document, &Document::changed, this, [this](const Difference& difference) {
        if (touches_corpus(difference) && !is_one_review(difference)) {
            list_options();
        }
    });
    connect(&document, &Document::language_changed, this, &FilterChooser::list_options);
    connect(&document, &Document::filter_changed, this, [this] {
        // A keystroke in the search must not cost a pass over the corpus for each list.
        const Query& query = document_->filter();
        if (query.filters != listed_for_.filters || query.scope != listed_for_.scope) {
            list_options();
        }
    });
}

void FilterChooser::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 24);
    QComboBox::showPopup();
}

/// Where room is short, "Category" says as much as "Any category" does.
void FilterChooser::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const int room =
        style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this).width() - 2;
    if (currentIndex() == 0 && fontMetrics().horizontalAdvance(currentText()) > room) {
        option.currentText = accessibleName();
    }
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

void FilterChooser::showEvent(QShowEvent* event) {
    list_options();
    QComboBox::showEvent(event);
}

void FilterChooser::list_options() {
    if (!isVisible()) {
        return;
    }
    listed_for_ = document_->filter();
    options_ = lister_(*document_);
    QStringList texts;
    std::ranges::transform(options_, std::back_inserter(texts), &FilterOption::text);
    clear();
    addItems(texts);
    setCurrentIndex(static_cast<int>(std::ranges::find_if(options_, &FilterOption::is_chosen) - options_.begin()));
}

} // namespace verbena
