// Asks what to export and in which format, and then where to.
#pragma once

#include "actions/corpora/export_corpus.h"
#include "window/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace verbena {

class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, Workspace::Entries entries, QWidget* parent);

    /// Offers that layer's texts alone, if the corpus has it.
    void choose_layer(const std::string& layer);

    /// Asks for the destination, and stays open if none is chosen.
    void accept() override;

private:
    const ExportChoice& choice() const;
    /// A file dialog can ask about replacing only the one file that it is given.
    bool writes_several_files() const;
    void export_to(const fs::path& destination);

    Workspace* workspace_;
    QComboBox* format_;
    QComboBox* entries_;
    QComboBox* language_;
    QComboBox* layer_;
    QCheckBox* standard_;
    QCheckBox* overwrite_;
};

} // namespace verbena
