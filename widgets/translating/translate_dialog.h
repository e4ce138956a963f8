// Asks what to translate, into which language and with which model.
#pragma once

#include "translating/translation_order.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace verbena {

class ModelChooser;

/// Accepting it starts the translation in the background.
class TranslateDialog : public QDialog {
    Q_OBJECT

public:
    TranslateDialog(Document& document, QWidget* parent);

    void accept() override;

private:
    void list_english_texts();
    TranslationOrder order() const;
    void show_order();

    Document* document_;
    QFormLayout* form_;
    QComboBox* english_;
    ModelChooser* model_;
    QLineEdit* layer_;
    QLabel* command_;
    QLabel* note_;
    QPushButton* start_ = nullptr;
    /// What each item of `english_` stands for.
    std::vector<EnglishTexts> choices_;
    std::optional<std::string> language_;
};

} // namespace verbena
