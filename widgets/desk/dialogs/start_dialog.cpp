#include "desk/dialogs/start_dialog.h"

#include "controls/dialogs.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/edits.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "importing/hint_choosers.h"
#include "style/icons.h"

#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace verbena {
namespace {

QComboBox* system_box(const Project& project, bool is_for_english, const QString& placeholder) {
    auto* box = new QComboBox;
    box->setEditable(true);
    box->setCompleter(nullptr);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->lineEdit()->setPlaceholderText(placeholder);
    for (const auto& system : project.systems()) {
        if ((!is_for_english || system->language == source_language) && box->findText(to_qt(system->name)) < 0) {
            box->addItem(to_qt(system->name));
        }
    }
    box->setCurrentIndex(-1);
    return box;
}

} // namespace

StartCorrectingDialog::StartCorrectingDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      document_(&document),
      outputs_(named(system_box(document.project(), false, tr("A system, or a file with a line for each entry")),
                     "start_outputs", tr("The outputs to correct"))),
      english_(named(system_box(document.project(), true, tr("None: the entries' English references")), "start_english",
                     tr("The English outputs that they translate"))),
      language_(document.language() != source_language ? std::optional(document.language()) : std::nullopt),
      layer_(named(new QLineEdit, "start_layer", tr("The layer's name"))),
      failure_(plain_paragraph({}, TextRole::error)) {
    failure_->setObjectName("start_failure");
    failure_->hide();
    layer_->setPlaceholderText(tr("Named after the outputs"));
    auto* form = new QFormLayout;
    form->addRow(plain_paragraph(tr("The outputs become a layer of the corpus. They stay as they are, your corrections "
                                    "point at them, and neither counts as a reference."),
                                 TextRole::muted));
    form->addRow(tr("&Outputs"), with_file_button(outputs_));
    form->addRow(tr("&Translated from"), with_file_button(english_));
    form->addRow(tr("&Language"),
                 named(language_box(language_, tr("As the outputs tell"),
                                    [this](std::optional<std::string> chosen) { language_ = std::move(chosen); }),
                       "start_language", tr("The outputs' language")));
    form->addRow(tr("La&yer"), layer_);
    form->addRow(failure_);
    QPushButton* start = lay_out_dialog(
        *this, {.id = "start_correcting", .title = tr("Correct a system's outputs"), .verb = tr("Start correcting")},
        form);
    start->setEnabled(false);
    connect(outputs_, &QComboBox::currentTextChanged, start,
            [start](const QString& name) { start->setEnabled(!name.trimmed().isEmpty()); });
    setMinimumWidth(620);
    outputs_->setFocus();
}

QWidget* StartCorrectingDialog::with_file_button(QComboBox* box) {
    auto* button = named(new QToolButton, box->objectName() + ".file", tr("Choose a file"));
    button->setIcon(themed_icon("folder"));
    button->setToolTip(button->accessibleName());
    connect(button, &QToolButton::clicked, box, [this, box] {
        for (const fs::path& file :
             remembered({QFileDialog::getOpenFileName(this, box->accessibleName(), last_folder())})) {
            box->setCurrentText(path_text(file));
        }
    });
    auto* both = new QWidget;
    auto* row = new QHBoxLayout(both);
    row->setContentsMargins({});
    row->addWidget(box, 1);
    row->addWidget(button);
    // A label's key passes over a widget that takes no focus.
    both->setFocusPolicy(Qt::ClickFocus);
    both->setFocusProxy(box);
    return both;
}

CorrectionStart StartCorrectingDialog::request() const {
    const QString english = english_->currentText().trimmed();
    return {.outputs = outputs_->currentText().trimmed().toStdString(),
            .english = english.isEmpty() ? std::nullopt : std::optional(english.toStdString()),
            .language = language_,
            .layer = layer_->text().toStdString()};
}

void StartCorrectingDialog::accept() {
    document_->finish_edits();
    const auto work = [folder = document_->project().folder(), start = request()](const Monitor& monitor) {
        Project project = Project::open(folder);
        StartedCorrection correction = start_correcting(project, start, monitor);
        monitor.throw_if_stopped();
        project.apply(std::move(correction.change_set));
        return correction.scope;
    };
    const Task* task = document_->tasks().start({}, this, work, [this](const DeskScope& scope) {
        catch_up(*document_, this, [this, scope] {
            Q_EMIT started(scope);
            QDialog::accept();
        });
    });
    setEnabled(false);
    connect(task, &Task::warned, document_,
            [document = document_](const QString& warning) { Q_EMIT document->announced(warning, Severity::warning); });
    connect(task, &Task::failed, this, [this](const QString& reason) {
        setEnabled(true);
        failure_->setText(reason);
        failure_->show();
        adjustSize();
        outputs_->setFocus();
    });
}

} // namespace verbena
