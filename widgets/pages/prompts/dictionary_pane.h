// The editor of the dictionary for the document's language, with all that fills it: files, the clipboard and a model.
#pragma once

#include "controls/background_view.h"
#include "document/document.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace verbena {

class DictionaryFilter;
class DictionaryModel;
class DictionaryTable;
struct FillRequest;

class DictionaryPane : public BackgroundView {
    Q_OBJECT

public:
    explicit DictionaryPane(Document& document);

    void import_files(const std::vector<fs::path>& files);
    void export_to(const fs::path& file) const;

protected:
    void compute() override;

private:
    void apply_filter();
    void show_summary();
    void paste();
    void ask_for_import();
    void ask_for_export();
    void ask_for_fill();
    void fill(const FillRequest& request);
    /// Works a dictionary out in the background, and takes it into the project's for the present language.
    Task* take_in(const QString& activity, Phrase title, std::function<Dictionary(const Monitor&)> work);

    Document* document_;
    DictionaryModel* model_;
    DictionaryFilter* filter_;
    DictionaryTable* table_;
    QLineEdit* search_;
    QComboBox* state_;
    QLabel* summary_;
    QAction* fill_;
};

} // namespace verbena
