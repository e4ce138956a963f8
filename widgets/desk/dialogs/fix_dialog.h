// Previews a fix in every text whose triples hold its topic, and makes it in those that are ticked.
#pragma once

#include "correcting/fix_offers.h"
#include "document/document.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLabel;
class QLineEdit;

namespace verbena {

class ReplacementModel;

class FixDialog : public QDialog {
    Q_OBJECT

public:
    /// The offer's words may be empty, for the user to fill in.
    FixDialog(Document& document, DeskScope scope, const FixOffer& offer, QWidget* parent);

    void accept() override;

private:
    /// The rows with the words themselves, or those with other forms.
    struct Group {
        std::vector<FixRow> rows;
        ReplacementModel* model = nullptr;
        QWidget* section = nullptr;
    };

    QLayout* make_form(const FixOffer& offer);
    Group make_group(const QString& id, const QString& title, const QString& tick_all, const QString& tick_none);
    void start_preview();
    void show_rows(std::vector<FixRow> rows);
    void show_count();
    std::vector<FixRow> ticked() const;

    Document* document_;
    DeskScope scope_;
    std::vector<FixTopic> topics_;
    QLineEdit* from_;
    QLineEdit* to_;
    QComboBox* topic_;
    QLabel* status_;
    QPushButton* fix_ = nullptr;
    std::array<Group, 2> groups_;
    QPointer<Task> preview_;
};

} // namespace verbena
