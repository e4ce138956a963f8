// Says what a new run would learn from, and keeps up with the document while it is in view.
#pragma once

#include "actions/modelling/train.h"
#include "controls/labels.h"
#include "document/document.h"

#include <QPointer>
#include <QWidget>

namespace verbena {

/// Gives the document's data as it is now. It copies entries, so call the result in the background.
std::function<TrainingCorpus()> training_corpus_of(const Document& document);

class TrainingData : public QWidget {
    Q_OBJECT

public:
    explicit TrainingData(Document& document, QWidget* parent = nullptr);

    bool is_counting() const { return !task_.isNull(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Counts {
        std::size_t train = 0;
        std::size_t dev = 0;
    };

    void recount();
    void show_counts(const Counts& counts);
    void show_problem(const QString& problem, TextRole role);

    Document* document_;
    QLabel* language_ = nullptr;
    QLabel* prompt_ = nullptr;
    QLabel* train_ = nullptr;
    QLabel* dev_ = nullptr;
    QLabel* problem_;
    QPointer<Task> task_;
};

} // namespace verbena
