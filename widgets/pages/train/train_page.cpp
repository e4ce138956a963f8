#include "pages/train/train_page.h"

#include "controls/headings.h"
#include "pages/train/runs_panel.h"
#include "pages/train/training_form.h"

#include <QBoxLayout>

namespace verbena {

TrainPage::TrainPage(Document& document, QWidget* parent) : Page(parent), form_(new TrainingForm(document, *this)) {
    auto* runs = new RunsPanel(document, *this);
    connect(form_, &TrainingForm::started, runs, &RunsPanel::select);
    form_->setFixedWidth(fontMetrics().averageCharWidth() * 44);

    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    row->addWidget(form_);
    row->addWidget(runs, 1);
    QVBoxLayout* column = page_layout(*this);
    column->addWidget(new PageHeading(tr("Train"), tr("Teach a model to write texts from triples. It goes on "
                                                      "learning while you work, and if you close the window.")));
    column->addLayout(row, 1);
}

bool TrainPage::is_ready() const {
    return !form_->is_busy();
}

} // namespace verbena
