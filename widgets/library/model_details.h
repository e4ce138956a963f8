// What the Models dialog says about the selected model, below its table.
#pragma once

#include "actions/library/library.h"

#include <QWidget>

class QLabel;

namespace verbena {

class ModelDetails : public QWidget {
    Q_OBJECT

public:
    explicit ModelDetails(QWidget* parent = nullptr);

    void show_model(const LibraryModel& model);

private:
    QLabel* title_;
    QLabel* facts_;
    QLabel* folder_;
    QLabel* caution_;
};

} // namespace verbena
