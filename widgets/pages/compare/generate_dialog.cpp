#include "pages/compare/generate_dialog.h"

#include "actions/modelling/models.h"
#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/model_offers.h"
#include "controls/subset_choice.h"
#include "controls/wording.h"
#include "document/qt_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace verbena {
namespace {

QString limit_remark(std::optional<std::size_t> limit) {
    return limit ? GenerateDialog::tr("A part has at most %1, as set on the Splits page.").arg(triples_text(*limit))
                 : GenerateDialog::tr("The Splits page can limit the size of a part.");
}

QVariant strategy_list(std::initializer_list<SplitStrategy> strategies) {
    return QVariant::fromValue(std::vector(strategies));
}

} // namespace

GenerateDialog::GenerateDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      model_(new ModelChooser(document.runs(), {baseline_offer()})),
      subset_(named(new QComboBox, "subset", tr("Entries"))),
      strategies_(named(new QComboBox, "strategies", tr("Method"))),
      beams_(named(new QSpinBox, "beams", tr("Beams"))),
      penalty_(named(new QDoubleSpinBox, "repetition_penalty", tr("Repetition penalty"))),
      commands_(command_label()) {
    model_->setFixedWidth(fontMetrics().averageCharWidth() * 56);
    model_->choose(likeliest_model(document.runs(), document.language()));
    list_subsets_to_judge(*subset_, document.corpus());
    list_strategies(document.split());
    set_up_decoding();

    auto* form = new QFormLayout;
    form->addRow(tr("&Model"), model_);
    form->addRow(tr("&Entries"), subset_);
    form->addRow(tr("Me&thod"), strategies_);
    QLabel* limit = plain_paragraph(limit_remark(document.split().max_triples), TextRole::muted);
    form->addRow(QString(), limit);
    form->addRow(tr("&Beams"), beams_);
    form->addRow(tr("&Repetition penalty"), penalty_);
    form->addRow(tr("Command"), commands_);
    form->addRow(plain_paragraph(tr("The texts are added as new systems. None is replaced."), TextRole::muted));
    QPushButton* start =
        lay_out_dialog(*this, {.id = "generate_dialog", .title = tr("Generate texts"), .verb = tr("Generate")}, form);
    layout()->setSizeConstraint(QLayout::SetFixedSize);

    const auto follow_model = [this, start, form, limit] {
        start->setEnabled(!model_->model().empty());
        for (QWidget* setting : std::initializer_list<QWidget*>{strategies_, limit, beams_, penalty_}) {
            form->setRowVisible(setting, !uses_rules());
        }
        show_commands();
    };
    connect(model_, &ModelChooser::changed, this, follow_model);
    connect(subset_, &QComboBox::currentIndexChanged, this, &GenerateDialog::show_commands);
    connect(strategies_, &QComboBox::currentIndexChanged, this, &GenerateDialog::show_commands);
    connect(beams_, &QSpinBox::valueChanged, this, &GenerateDialog::show_commands);
    connect(penalty_, &QDoubleSpinBox::valueChanged, this, &GenerateDialog::show_commands);
    follow_model();
}

void GenerateDialog::list_strategies(const SplitSettings& split) {
    using enum SplitStrategy;
    strategies_->addItem(tr("Both whole and split by subject"), strategy_list({whole, subject}));
    strategies_->addItem(tr("Whole"), strategy_list({whole}));
    strategies_->addItem(tr("Split by subject"), strategy_list({subject}));
    strategies_->addItem(tr("One triple at a time"), strategy_list({single}));
    strategies_->addItem(tr("Guided by facts"), strategy_list({automatic}));
    strategies_->addItem(tr("Whole, split by subject and guided by facts"), strategy_list({whole, subject, automatic}));
    if (split.strategy == automatic) {
        strategies_->setCurrentText(tr("Guided by facts"));
    }
    strategies_->setToolTip(plain_tooltip(
        tr("Whole gives the model all of an entry's triples at once. Split gives it one part at a time, and joins "
           "the texts. Guided by facts takes the text that says the most, and splits only the entries that still lack "
           "a fact.")));
}

void GenerateDialog::set_up_decoding() {
    beams_->setRange(0, 32);
    beams_->setSpecialValueText(tr("Automatic"));
    beams_->setToolTip(plain_tooltip(tr("How many wordings the model keeps in mind at once. More are slower, and "
                                        "often a little better.")));
    // The step below 1, which is no penalty, stands for the model's own setting.
    penalty_->setRange(0.9, 5);
    penalty_->setSingleStep(0.1);
    penalty_->setValue(penalty_->minimum());
    penalty_->setSpecialValueText(tr("Automatic"));
    penalty_->setToolTip(plain_tooltip(tr("Above 1, the model avoids words that it has already written. Raise it "
                                          "if the texts repeat themselves.")));
}

bool GenerateDialog::uses_rules() const {
    return model_->model() == rules_model;
}

void GenerateDialog::show_commands() {
    if (!commands_task_.isNull()) {
        commands_task_->cancel();
    }
    const auto spell = [asked = order(), setting = generation_setting_of(*document_),
                        project = document_->project().folder()](const Monitor& /*monitor*/) {
        QStringList lines;
        try {
            for (const std::string& command : commands_for(asked, setting, project)) {
                lines.append(to_qt(command));
            }
        } catch (const Error&) {
            // A name that is half typed is no model yet. Generate says what is wrong with one.
            return QString();
        }
        return lines.join(u'\n');
    };
    commands_task_ =
        document_->tasks().start({}, this, spell, [this](const QString& text) { commands_->setText(text); });
}

GenerationOrder GenerateDialog::order() const {
    GenerationOrder order{
        .model = model_->model(), .subset = chosen_subset(*subset_), .strategies = {SplitStrategy::whole}};
    if (uses_rules()) {
        return order;
    }
    order.strategies = strategies_->currentData().value<std::vector<SplitStrategy>>();
    if (beams_->value() > beams_->minimum()) {
        order.beams = beams_->value();
    }
    // Steps of 0.1 add up to a little more or less than the box shows.
    if (const double penalty = std::round(penalty_->value() * 100) / 100; penalty > penalty_->minimum()) {
        order.repetition_penalty = penalty;
    }
    return order;
}

} // namespace verbena
