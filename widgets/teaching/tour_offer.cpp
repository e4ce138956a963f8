#include "teaching/tour_offer.h"

#include "controls/labels.h"
#include "document/settings.h"

#include <QBoxLayout>
#include <QPushButton>

namespace verbena {
namespace {

constexpr auto answered_key = "tour_was_offered";

} // namespace

TourOffer::TourOffer(QWidget* parent) : QFrame(parent) {
    named(this, "tour_offer", tr("Offer of the tour"));
    auto* accept = named(new QPushButton(tr("Take the tour")), "tour_offer.accept", tr("Take the tour"));
    auto* decline = named(new QPushButton(tr("No, thanks")), "tour_offer.decline", tr("No, thanks"));
    accept->setProperty("primary", true);
    decline->setToolTip(tr("The tour is always in the Help menu"));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 6, 16, 6);
    row->setSpacing(8);
    row->addWidget(new ElidedLabel(tr("New to Verbena? The tour shows you round in one minute.")), 1);
    row->addWidget(accept);
    row->addWidget(decline);

    connect(accept, &QPushButton::clicked, this, &TourOffer::accepted);
    connect(decline, &QPushButton::clicked, this, &TourOffer::withdraw);
}

bool TourOffer::is_due() {
    return !window_settings().contains(answered_key);
}

void TourOffer::withdraw() {
    window_settings().setValue(answered_key, true);
    hide();
    deleteLater();
}

} // namespace verbena
