#include "pages/splits/split_controls.h"

#include "controls/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSpinBox>

namespace verbena {

SplitControls::SplitControls(Document& document, QWidget* parent) : QWidget(parent) {
    auto* strategy = named(new QComboBox, "split_strategy", tr("How to split"));
    // In the order of SplitStrategy.
    strategy->addItems({tr("Keep whole"), tr("By subject"), tr("Triple by triple"), tr("Guided by facts")});
    strategy->setToolTip(tr("“By subject” puts the triples about one thing in one part.\n“Guided by facts” tries an "
                            "entry whole, and splits it only if its text lacks a fact."));

    auto* limit = named(new QSpinBox, "split_limit", tr("Most triples in a part"));
    limit->setSpecialValueText(tr("No limit"));
    limit->setToolTip(tr("A part with more triples than this is cut again."));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(plain_label(tr("Split")));
    row->addWidget(strategy);
    row->addSpacing(10);
    row->addWidget(plain_label(tr("Most triples in a part")));
    row->addWidget(limit);

    const auto show_settings = [strategy, limit, &document] {
        const SplitSettings& split = document.split();
        const QSignalBlocker silence(limit);
        strategy->setCurrentIndex(static_cast<int>(split.strategy));
        limit->setValue(static_cast<int>(split.max_triples.value_or(0)));
        limit->setEnabled(split.strategy != SplitStrategy::single);
    };
    const auto set_settings = [strategy, limit, &document] {
        const auto most = static_cast<std::size_t>(limit->value());
        document.set_split({.strategy = static_cast<SplitStrategy>(strategy->currentIndex()),
                            .max_triples = most > 0 ? std::optional(most) : std::nullopt});
    };
    show_settings();
    connect(&document, &Document::split_changed, this, show_settings);
    connect(strategy, &QComboBox::activated, this, set_settings);
    connect(limit, &QSpinBox::valueChanged, this, set_settings);
}

} // namespace verbena
