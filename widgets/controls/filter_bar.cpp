#include "controls/filter_bar.h"

#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/icons.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

#include <set>

namespace verbena {
namespace {

void show_choice(QComboBox& box, const QVariant& value) {
    box.setCurrentIndex(value.isValid() ? box.findData(value) : 0);
}

} // namespace

FilterBar::FilterBar(Document& document, Qt::Orientation orientation, QWidget* parent)
    : QWidget(parent),
      document_(&document),
      search_(named(new QLineEdit, "search", tr("Search"))),
      category_(named(new QComboBox, "category_filter", tr("Category"))),
      size_(named(new QComboBox, "size_filter", tr("Number of triples"))),
      subset_(named(new QComboBox, "subset_filter", tr("Train, dev or test"))) {
    search_->setPlaceholderText(tr("Search triples and texts"));
    search_->setClearButtonEnabled(true);
    search_->installEventFilter(this);
    search_->addAction(themed_icon("search"), QLineEdit::LeadingPosition);

    auto* choices = new QHBoxLayout;
    for (QComboBox* box : {category_, size_, subset_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(orientation == Qt::Vertical ? 3 : 9);
        box->setMaxVisibleItems(24);
        box->setToolTip(box->accessibleName());
        choices->addWidget(box, box == category_ ? 5 : 4);
        connect(box, &QComboBox::activated, this, &FilterBar::set_filter);
    }
    auto* layout =
        new QBoxLayout(orientation == Qt::Vertical ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(search_, 1);
    layout->addLayout(choices);

    connect(search_, &QLineEdit::textEdited, this, &FilterBar::set_filter);
    connect(&document, &Document::visible_changed, this, &FilterBar::show_filter);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) {
            list_choices();
        }
    });
    list_choices();
}

void FilterBar::start_search() const {
    search_->setFocus();
    search_->selectAll();
}

bool FilterBar::eventFilter(QObject* /*watched*/, QEvent* event) {
    return offers_history_keys(*event);
}

void FilterBar::showEvent(QShowEvent* /*event*/) {
    list_choices();
}

void FilterBar::list_choices() {
    // What is chosen stays on offer even when its last entry has gone, or the filter could not be seen.
    const EntryFilter& filter = document_->filter();
    std::set<std::string> categories{filter.category.value_or("")};
    std::set<std::size_t> sizes{filter.size.value_or(0)};
    std::set<Subset> subsets;
    if (filter.subset) {
        subsets.insert(*filter.subset);
    }
    for (const Entry& entry : document_->corpus()) {
        categories.insert(entry.category);
        sizes.insert(entry.triples.size());
        subsets.insert(entry.subset);
    }
    categories.erase("");
    sizes.erase(0);

    for (QComboBox* box : {category_, size_, subset_}) {
        box->clear();
    }
    category_->addItem(tr("Any category"));
    for (const std::string& category : categories) {
        category_->addItem(to_qt(category), to_qt(category));
    }
    size_->addItem(tr("Any size"));
    for (const std::size_t size : sizes) {
        size_->addItem(triples_text(size), static_cast<int>(size));
    }
    subset_->addItem(tr("Any set"));
    for (const Subset subset : subsets) {
        subset_->addItem(subset_text(subset), static_cast<int>(subset));
    }
    for (const QComboBox* box : {category_, size_, subset_}) {
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    }
    show_filter();
}

void FilterBar::show_filter() {
    const EntryFilter& filter = document_->filter();
    if (search_->text() != filter.search) {
        search_->setText(filter.search);
    }
    show_choice(*category_, filter.category ? to_qt(*filter.category) : QVariant());
    show_choice(*size_, filter.size ? static_cast<int>(*filter.size) : QVariant());
    show_choice(*subset_, filter.subset ? static_cast<int>(*filter.subset) : QVariant());
}

void FilterBar::set_filter() {
    EntryFilter filter{.search = search_->text()};
    if (category_->currentIndex() > 0) {
        filter.category = category_->currentData().toString().toStdString();
    }
    if (size_->currentIndex() > 0) {
        filter.size = size_->currentData().toUInt();
    }
    if (subset_->currentIndex() > 0) {
        filter.subset = static_cast<Subset>(subset_->currentData().toInt());
    }
    document_->set_filter(filter);
}

} // namespace verbena
