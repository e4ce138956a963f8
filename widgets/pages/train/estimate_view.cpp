#include "pages/train/estimate_view.h"

#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/labels.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "estimates/measure.h"
#include "pages/train/parts/command_view.h"

#include <QFormLayout>

namespace verbena {
namespace {

QFormLayout* make_fact_form(const QString& id) {
    auto* holder = new QWidget;
    holder->setObjectName(id);
    auto* form = new QFormLayout(holder);
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(4);
    return form;
}

void show_facts(QFormLayout& form, const std::vector<TitledFact>& facts) {
    while (form.rowCount() > 0) {
        form.removeRow(0);
    }
    for (const TitledFact& fact : facts) {
        QLabel* title = plain_label(to_qt(Message(fact.title)), TextRole::muted);
        // The same in every form, so that their values line up.
        title->setMinimumWidth(title->fontMetrics().averageCharWidth() * 14);
        form.addRow(title, plain_paragraph(to_qt(fact.text)));
    }
    form.parentWidget()->setVisible(!facts.empty());
}

QString tokens_text(TokenCounts tokens) {
    return QStringLiteral("%1 → %2").arg(tokens.source).arg(tokens.target);
}

} // namespace

EstimateView::EstimateView(Tasks& tasks, QWidget& page)
    : BackgroundView(tasks),
      take_remedy_(
          add_action(page, {.id = "train.take_remedy", .text = tr("Use the settings that fit"), .icon = "check"})),
      fetch_(
          add_action(page, {.id = "train.estimate", .text = tr("Look up the model and estimate"), .icon = "import"})),
      verdict_(plain_paragraph()),
      remedy_button_(push_button(take_remedy_)),
      fetch_button_(push_button(fetch_)),
      warnings_(plain_paragraph({}, TextRole::warning)),
      facts_(make_fact_form("estimate_facts")),
      devices_(make_fact_form("device_facts")),
      batch_(named(new TextTable({{.title = tr("The model reads")},
                                  {.title = tr("And learns to write")},
                                  {.title = tr("Tokens"), .width = 12, .side = Qt::AlignRight}}),
                   "first_batch", tr("The first batch"))) {
    verdict_->setObjectName("estimate_verdict");
    warnings_->setObjectName("estimate_warnings");
    warnings_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    batch_->setMinimumHeight(fontMetrics().lineSpacing() * 8);
    auto* verdict_row = new QWidget;
    auto* row = new QHBoxLayout(verdict_row);
    row->setContentsMargins(0, 4, 0, 0);
    row->addWidget(verdict_, 1);
    row->addWidget(remedy_button_);
    row->addWidget(fetch_button_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scrolling_column({verdict_row, warnings_, facts_->parentWidget(), devices_->parentWidget()},
                                       titled_section(batch_->accessibleName(), batch_)));

    connect(take_remedy_, &QAction::triggered, this,
            [this] { Q_EMIT remedy_taken(estimate_->training.refusal.value_or(Refusal()).remedy); });
    connect(fetch_, &QAction::triggered, this, &EstimateView::model_wanted);
    show_outlook({});
}

void EstimateView::show_outlook(const Outlook& outlook) {
    show_verdict(outlook);
    // The old figures stay until there are new ones, so that the view does not flicker at each key.
    if (!outlook.estimate && !outlook.lacks_model && outlook.failure.isEmpty() && estimate_) {
        return;
    }
    estimate_ = outlook.estimate;
    QStringList warnings;
    for (const Message& warning : estimate_ ? estimate_->training.warnings : std::vector<Message>()) {
        warnings.append(to_qt(warning));
    }
    warnings_->setText(warnings.join(u'\n'));
    warnings_->setVisible(!warnings.isEmpty());
    show_facts(*facts_, estimate_ ? estimate_facts(estimate_->training) : std::vector<TitledFact>());
    batch_->set_rows({});
    batch_->parentWidget()->setVisible(estimate_ != nullptr);
    outdate();
}

void EstimateView::show_verdict(const Outlook& outlook) {
    const std::optional<Refusal> refusal = outlook.estimate ? outlook.estimate->training.refusal : std::nullopt;
    QString verdict = tr("Estimating…");
    TextRole role = TextRole::muted;
    if (refusal || !outlook.failure.isEmpty()) {
        verdict = refusal ? to_qt(refusal->reason) : outlook.failure;
        role = TextRole::error;
    } else if (outlook.lacks_model) {
        verdict = tr("This model is not on this computer yet. An estimate needs its shape and its vocabulary, which "
                     "are a download of a few megabytes.");
    } else if (outlook.estimate) {
        verdict = outlook.estimate->training.platform.memory ? tr("This run fits") : tr("What this run takes");
        role = TextRole::section;
    }
    verdict_->setText(verdict);
    set_text_role(*verdict_, role);
    take_remedy_->setEnabled(refusal && !refusal->remedy.empty());
    fetch_->setEnabled(outlook.lacks_model);
    remedy_button_->setVisible(take_remedy_->isEnabled());
    fetch_button_->setVisible(outlook.lacks_model);
}

void EstimateView::compute() {
    const auto look = [estimate = estimate_](const Monitor& /*monitor*/) {
        return std::pair(recent_devices(), estimate ? first_batch(estimate->plan.job, estimate->plan.pairs.train)
                                                    : std::vector<CountedSample>());
    };
    work_out(look, [this](const std::pair<Devices, std::vector<CountedSample>>& seen) {
        show_facts(*devices_, device_facts(seen.first));
        QList<QStringList> rows;
        for (const auto& [sample, tokens] : seen.second) {
            rows.append({to_qt(sample.source).simplified(), to_qt(sample.target), tokens_text(tokens)});
        }
        batch_->set_rows(rows);
    });
}

} // namespace verbena
