// Picks a model: one that is on offer, one of the project's runs, a name on the hub, or a folder.
#pragma once

#include "document/runs.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;

namespace verbena {

struct ModelOffer {
    /// As actions take it.
    QString model;
    QString title;
    QString description;
};

QList<ModelOffer> translator_offers();

class ModelChooser : public QWidget {
    Q_OBJECT

public:
    ModelChooser(const Runs& runs, QList<ModelOffer> offers, QWidget* parent = nullptr);

    /// Empty while another model is wanted and none is named.
    std::string model() const;
    void choose(const QString& model);
    /// For small spaces. The list's tooltips still describe each model.
    void hide_description();

Q_SIGNALS:
    void changed();
    /// Like `changed`, but not for each letter of a name that is being typed.
    void settled();

private:
    void list_models();
    void show_choice();
    void browse();

    const Runs* runs_;
    QList<ModelOffer> offers_;
    QComboBox* list_;
    QWidget* other_;
    QLineEdit* name_;
    QLabel* description_;
};

} // namespace verbena
