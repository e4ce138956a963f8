#include "library/models_dialog.h"

#include "actions/library/model_facts.h"
#include "actions/library/remove_model.h"
#include "controls/dialogs.h"
#include "controls/text_table.h"
#include "document/qt_text.h"
#include "document/settings.h"
#include "library/model_details.h"
#include "library/work_strip.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

#include <algorithm>

namespace verbena {
namespace {

constexpr auto library_task_name = "model_library";

TextTable* make_models_table() {
    return new TextTable({{.title = ModelsDialog::tr("Model")},
                          {.title = ModelsDialog::tr("State"), .width = 17},
                          {.title = ModelsDialog::tr("Family"), .width = 16},
                          {.title = ModelsDialog::tr("Languages"), .width = 14},
                          {.title = ModelsDialog::tr("Licence"), .width = 29},
                          {.title = ModelsDialog::tr("Weights"), .width = 10, .side = Qt::AlignRight},
                          {.title = ModelsDialog::tr("On disk"), .width = 11, .side = Qt::AlignRight}});
}

QStringList cells_of(const LibraryModel& model) {
    const QString title = to_qt(title_of(model));
    if (model.place == ModelPlace::hub) {
        return {title, ModelsDialog::tr("Not downloaded")};
    }
    const QString place =
        model.place == ModelPlace::run ? ModelsDialog::tr("Trained here") : ModelsDialog::tr("Downloaded");
    return {title,
            model.problem.empty() ? place : ModelsDialog::tr("Not ready"),
            to_qt(spell_family(model)),
            to_qt(spell_languages(model.card, 1)),
            to_qt(spell_licence(model.card)),
            to_qt(spell_weights(model)),
            to_qt(spell_bytes(model.bytes))};
}

} // namespace

ModelsDialog::ModelsDialog(Tasks& tasks, std::optional<fs::path> runs_folder, QWidget* parent)
    : QDialog(parent),
      tasks_(&tasks),
      runs_folder_(std::move(runs_folder)),
      table_(named(make_models_table(), "models", tr("Models"))),
      details_(new ModelDetails),
      work_(new WorkStrip),
      name_(named(new QLineEdit, "hub_name", tr("Another model's name on Hugging Face"))),
      download_(add_button("download", tr("Download"), tr("Fetches what is missing of the model's newest revision"),
                           [this] { download(selected()->name); })),
      export_(add_button("export", tr("Export…"), tr("Writes a folder that Transformers or PEFT loads"),
                         [this] { ask_for_export(false); })),
      merge_(add_button("merge", tr("Export merged…"), tr("Writes an adapter and its base as one whole model"),
                        [this] { ask_for_export(true); })),
      remove_(add_button("remove", tr("Remove…"), tr("Frees the room that it takes"), [this] { ask_to_remove(); })),
      download_named_(add_button("download_named", tr("Download by name"), tr("Fetches the model that you have named"),
                                 [this] { download(name_->text().trimmed().toStdString()); })) {
    setObjectName("models_dialog");
    setWindowTitle(tr("Models"));
    setAttribute(Qt::WA_DeleteOnClose);
    lay_out();

    connect(table_, &TextTable::row_chosen, this, &ModelsDialog::show_selected);
    connect(name_, &QLineEdit::textChanged, this, &ModelsDialog::show_selected);
    connect(name_, &QLineEdit::returnPressed, download_named_, &QPushButton::click);
    connect(work_, &WorkStrip::ended, this, &ModelsDialog::list);
    const auto earlier = std::ranges::find(tasks.running(), library_task_name, &Task::objectName);
    if (earlier != tasks.running().end()) {
        work_->follow(**earlier);
    }
    list();
}

QPushButton* ModelsDialog::add_button(const QString& id, const QString& text, const QString& tip,
                                      const std::function<void()>& run) {
    auto* button = named(new QPushButton(text, this), id, text);
    button->setToolTip(tip);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, run);
    return button;
}

void ModelsDialog::lay_out() {
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    name_->setPlaceholderText(tr("Another model on Hugging Face, such as google-t5/t5-base"));

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {download_, export_, merge_, remove_}) {
        buttons->addWidget(button, 0, Qt::AlignTop);
    }
    auto* about = new QHBoxLayout;
    about->addWidget(details_, 1);
    about->addSpacing(16);
    about->addLayout(buttons);

    auto* last_row = new QHBoxLayout;
    last_row->addWidget(name_, 1);
    last_row->addWidget(download_named_);
    last_row->addStretch(1);
    last_row->addWidget(add_button("close", tr("Close"), tr("Downloads and exports go on"), [this] { close(); }));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 16, 16, 16);
    column->setSpacing(10);
    column->addWidget(table_, 1);
    column->addLayout(about);
    column->addWidget(work_);
    column->addLayout(last_row);
    table_->setFocus();
    resize(1040, 620);
}

void ModelsDialog::list() {
    const auto work = [runs = runs_folder_](const Monitor& /*monitor*/) {
        std::vector<LibraryModel> models = list_models(runs);
        std::ranges::move(list_models_to_download(), std::back_inserter(models));
        return models;
    };
    const Task* task =
        tasks_->start({}, this, work, [this](std::vector<LibraryModel> models) { show_models(std::move(models)); });
    connect(task, &Task::failed, this, [this](const QString& reason) { work_->say(reason, TextRole::error); });
    show_selected();
}

void ModelsDialog::show_models(std::vector<LibraryModel> models) {
    models_ = std::move(models);
    QList<QStringList> rows;
    std::ranges::transform(models_, std::back_inserter(rows), cells_of);
    const auto wanted = std::ranges::find(models_, wanted_, &LibraryModel::name);
    table_->set_rows(std::move(rows));
    table_->selectRow(wanted != models_.end() ? static_cast<int>(wanted - models_.begin()) : 0);
}

const LibraryModel* ModelsDialog::selected() const {
    const std::optional<std::size_t> row = table_->current_row();
    return row ? &models_.at(*row) : nullptr;
}

void ModelsDialog::show_selected() {
    const LibraryModel* model = selected();
    const bool is_free = model != nullptr && !work_->is_busy();
    const bool is_here = is_free && model->place != ModelPlace::hub;
    download_->setEnabled(is_free && model->place != ModelPlace::run);
    export_->setEnabled(is_here && model->problem.empty());
    merge_->setEnabled(is_here && model->problem.empty() && model->base);
    remove_->setEnabled(is_here);
    download_named_->setEnabled(!work_->is_busy() && !name_->text().trimmed().isEmpty());
    if (model != nullptr) {
        details_->show_model(*model);
    }
}

void ModelsDialog::start(const QString& title, std::function<QString(const Monitor&)> work) {
    Task* task = tasks_->start(title, tasks_, std::move(work), [strip = QPointer(work_)](const QString& news) {
        if (!strip.isNull()) {
            strip->say(news);
        }
    });
    task->setObjectName(library_task_name);
    work_->follow(*task);
    table_->setFocus();
    show_selected();
}

void ModelsDialog::download(const std::string& name) {
    wanted_ = name;
    start(tr("Downloading %1").arg(to_qt(name)),
          [name](const Monitor& monitor) { return tr("%1 is ready.").arg(to_qt(download_model(name, monitor).name)); });
}

void ModelsDialog::ask_for_export(bool merge) {
    const std::string model = selected()->name;
    const fs::path suggestion = unused_path(to_path(last_folder()), fs::path(model).filename().native());
    const QString folder =
        QFileDialog::getSaveFileName(this, tr("Export the model to a new folder"), path_text(suggestion),
                                     tr("Model folder (*)"), nullptr, QFileDialog::DontConfirmOverwrite);
    for (const fs::path& destination : remembered({folder})) {
        start_export({.model = model, .folder = destination, .merge = merge});
    }
}

void ModelsDialog::start_export(const ModelExport& request) {
    wanted_ = request.model;
    start(tr("Exporting the model"), [request](const Monitor& monitor) {
        export_model(request, monitor);
        return tr("The model is in %1.").arg(path_text(request.folder));
    });
}

void ModelsDialog::ask_to_remove() {
    const LibraryModel model = *selected();
    const QString title = to_qt(title_of(model));
    const auto remove = [this, model, title] {
        start(tr("Removing %1").arg(title), [model, title](const Monitor& /*monitor*/) {
            remove_model(model);
            return tr("Removed %1.").arg(title);
        });
    };
    const auto ask = [this, title, remove](const Message& consequence) {
        confirm_removal(*this, title, to_qt(consequence), remove);
    };
    const Task* task =
        tasks_->start({}, this, [model](const Monitor& /*monitor*/) { return describe_removal(model); }, ask);
    connect(task, &Task::failed, this, [this](const QString& reason) { work_->say(reason, TextRole::error); });
}

} // namespace verbena
