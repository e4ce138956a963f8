// The Learn page's tab that explains the scores of a text as it is typed. What is typed here is not stored.
#pragma once

#include "controls/background_view.h"
#include "document/document.h"

class QComboBox;
class QLabel;
class QPlainTextEdit;

namespace verbena {

class WorkingView;

class MetricsTab : public BackgroundView {
    Q_OBJECT
    Q_PROPERTY(QVariantMap scratch READ scratch WRITE take_scratch)

public:
    explicit MetricsTab(Document& document);

private:
    QWidget* make_entry_row();
    QVariantMap scratch() const;
    void take_scratch(const QVariantMap& kept);
    void list_systems();
    void take_entry();
    void take_output();
    void compute() override;

    Document* document_;
    QLabel* entry_;
    QComboBox* system_;
    QComboBox* profile_;
    QPlainTextEdit* output_;
    QPlainTextEdit* references_;
    WorkingView* working_;
};

} // namespace verbena
