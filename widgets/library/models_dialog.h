// The models on this machine and those on offer: what they are, and downloading, exporting and removing them.
#pragma once

#include "actions/library/export_model.h"
#include "actions/library/library.h"
#include "document/tasks.h"

#include <QDialog>

class QLineEdit;

namespace verbena {

class ModelDetails;
class TextTable;
class WorkStrip;

class ModelsDialog : public QDialog {
    Q_OBJECT

public:
    /// Work goes on after the dialog has closed, and the next one takes it up. `runs_folder` is the open project's.
    ModelsDialog(Tasks& tasks, std::optional<fs::path> runs_folder, QWidget* parent);

    void start_export(const ModelExport& request);

private:
    QPushButton* add_button(const QString& id, const QString& text, const QString& tip,
                            const std::function<void()>& run);
    void lay_out();
    void list();
    void show_models(std::vector<LibraryModel> models);
    void show_selected();
    const LibraryModel* selected() const;

    /// `work` returns the news of its success.
    void start(const QString& title, std::function<QString(const Monitor&)> work);
    void download(const std::string& name);
    void ask_for_export(bool merge);
    void ask_to_remove();

    Tasks* tasks_;
    std::optional<fs::path> runs_folder_;
    std::vector<LibraryModel> models_;
    /// The name of the model to select when the list comes.
    std::string wanted_;
    TextTable* table_;
    ModelDetails* details_;
    WorkStrip* work_;
    QLineEdit* name_;
    QPushButton* download_;
    QPushButton* export_;
    QPushButton* merge_;
    QPushButton* remove_;
    QPushButton* download_named_;
};

} // namespace verbena
