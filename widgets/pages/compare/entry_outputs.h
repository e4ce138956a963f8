// The selected entry: its triples, its references, and what each system made of it.
#pragma once

#include "pages/compare/standings.h"

#include <QWidget>

class QLabel;
class QScrollArea;

namespace verbena {

class EntryTextsModel;
class TableView;

class EntryOutputs : public QWidget {
    Q_OBJECT

public:
    explicit EntryOutputs(const Standings& standings, QWidget* parent = nullptr);

    void reload();

private:
    const Standings* standings_;
    QLabel* title_;
    QLabel* triples_;
    QScrollArea* triples_area_;
    EntryTextsModel* model_;
    TableView* texts_;
};

} // namespace verbena
