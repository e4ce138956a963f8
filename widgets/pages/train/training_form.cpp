#include "pages/train/training_form.h"

#include "actions/corpora/projects.h"
#include "actions/modelling/command_lines.h"
#include "actions/modelling/models.h"
#include "controls/buttons.h"
#include "controls/headings.h"
#include "controls/model_chooser.h"
#include "document/qt_text.h"
#include "pages/train/fine_settings.h"
#include "pages/train/length_chooser.h"
#include "pages/train/task_view.h"
#include "pages/train/training_data.h"
#include "style/icons.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QScrollArea>

#include <algorithm>

namespace verbena {
namespace {

QList<ModelOffer> training_offers() {
    QList<ModelOffer> offers;
    for (const SuggestedModel& model : suggested_models()) {
        offers.append(
            {.model = to_qt(model.name), .title = to_qt(model.name), .description = to_qt(Message(model.description))});
    }
    return offers;
}

/// The sample is made for the tiny model, which needs no network. The pretrained ones on offer write English.
std::string_view first_choice(const Document& document) {
    if (document.language() != "en" || document.project().position_of(sample_corpus().front().id)) {
        return scratch_model;
    }
    return std::ranges::find_if(suggested_models(), [](const auto& model) { return model.name != scratch_model; })
        ->name;
}

/// `content` under a button that shows and hides it.
QWidget* tucked_away(const QString& id, const QString& title, QWidget* content) {
    auto* toggle = named(new QToolButton, id, title);
    toggle->setText(title);
    toggle->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const auto open = [toggle, content](bool is_open) {
        toggle->setIcon(themed_icon(is_open ? "chevron-down" : "chevron-right"));
        content->setVisible(is_open);
    };
    QObject::connect(toggle, &QToolButton::clicked, content, [open, content] { open(content->isHidden()); });
    open(false);

    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->addWidget(toggle);
    column->addWidget(content);
    return section;
}

} // namespace

TrainingForm::TrainingForm(Document& document, QWidget& page)
    : QWidget(&page),
      document_(&document),
      start_(add_action(page,
                        {.id = "train.start", .text = tr("Start training"), .icon = "play", .shortcut = Qt::Key_F5})),
      copy_command_(
          add_action(page, {.id = "train.copy_command", .text = tr("Copy the training command"), .icon = "copy"})),
      model_(new ModelChooser(document.runs(), training_offers())),
      data_(new TrainingData(document)),
      length_(new LengthChooser),
      settings_(new FineSettings),
      command_(named(new QPlainTextEdit, "command", tr("The same as a command"))),
      task_view_(new TaskView) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(make_fields());
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scroll, 1);
    column->addWidget(task_view_);
    column->addWidget(push_button(start_, Emphasis::primary));

    model_->choose(to_qt(first_choice(document)));
    connect(model_, &ModelChooser::changed, this, &TrainingForm::follow_model);
    connect(length_, &LengthChooser::changed, this, &TrainingForm::show_state);
    connect(settings_, &FineSettings::changed, this, &TrainingForm::show_state);
    connect(task_view_, &TaskView::busy_changed, this, &TrainingForm::show_state);
    connect(document_, &Document::language_changed, this, &TrainingForm::show_state);
    connect(document_, &Document::prompt_changed, this, &TrainingForm::show_state);
    connect(start_, &QAction::triggered, this, &TrainingForm::start);
    connect(copy_command_, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(command_->toPlainText());
        Q_EMIT document_->announced(tr("Copied the command."), Severity::news);
    });
    follow_model();
}

QWidget* TrainingForm::make_fields() {
    auto* fields = new QWidget;
    auto* column = new QVBoxLayout(fields);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addWidget(titled_section(tr("Model to start from"), model_));
    column->addWidget(titled_section(tr("Data"), data_));
    column->addWidget(titled_section(tr("Length"), length_));
    column->addWidget(tucked_away("more_settings", tr("More settings"), settings_));
    column->addWidget(tucked_away("show_command", command_->accessibleName(), make_command_view()));
    column->addStretch(1);
    return fields;
}

QWidget* TrainingForm::make_command_view() {
    command_->setReadOnly(true);
    command_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    command_->setFixedHeight(command_->fontMetrics().lineSpacing() * 8);
    auto* view = new QWidget;
    auto* row = new QHBoxLayout(view);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(command_, 1);
    row->addWidget(tool_button(copy_command_), 0, Qt::AlignTop);
    return view;
}

bool TrainingForm::is_busy() const {
    return data_->is_counting() || task_view_->is_busy();
}

TrainRequest TrainingForm::request() const {
    TrainRequest request{.model = model_->model(), .length = length_->length()};
    const std::string name = RunFolder(request.model).name() + "-" + document_->language();
    request.out = unused_path(document_->project().runs_folder(), name);
    settings_->fill_in(request);
    return request;
}

void TrainingForm::follow_model() {
    using enum LengthChooser::Unit;
    length_->suggest(model_->model() == scratch_model ? model_default : minutes);
    show_state();
}

void TrainingForm::show_state() {
    start_->setEnabled(!task_view_->is_busy() && !model_->model().empty());
    try {
        TrainRequest shown = request();
        shown.data = TrainingCorpus{.language = document_->language(), .prompt = document_->prompt()};
        command_->setPlainText(to_qt(train_command_line(shown, document_->project().folder())));
    } catch (const std::exception&) {
        // What is wrong shows under Data, or on starting.
        command_->clear();
    }
    copy_command_->setEnabled(!command_->document()->isEmpty());
}

void TrainingForm::start() {
    document_->finish_edits();
    const auto launch = [settings = request(), divide = training_corpus_of(*document_)](const Monitor& monitor) {
        TrainRequest complete = settings;
        complete.data = divide();
        return start_training(complete, monitor);
    };
    task_view_->follow(
        document_->tasks().start({}, this, launch, [this](const RunFolder& run) { Q_EMIT started(run); }));
}

} // namespace verbena
