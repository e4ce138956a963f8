// The probes behind a number: a list, and the texts of the one that is chosen.
#pragma once

#include "actions/inside/probing.h"
#include "document/document.h"

#include <QWidget>

class QLabel;

namespace verbena {

class ProbeCards;
class TextTable;

class ProbeList : public QWidget {
    Q_OBJECT

public:
    explicit ProbeList(Document& document);

    /// `entries` are those that were probed.
    void show_probes(const QString& title, std::shared_ptr<const Corpus> entries, std::vector<ProbedEntry> probes);

Q_SIGNALS:
    void back_requested();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void show_probe(std::size_t row);
    void open_in_corpus();

    Document* document_;
    std::shared_ptr<const Corpus> entries_;
    std::vector<ProbedEntry> probes_;
    QLabel* title_;
    TextTable* table_;
    ProbeCards* cards_;
};

} // namespace verbena
