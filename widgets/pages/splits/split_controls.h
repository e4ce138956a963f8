// Chooses how entries are cut into parts.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

class SplitControls : public QWidget {
    Q_OBJECT

public:
    explicit SplitControls(Document& document, QWidget* parent = nullptr);
};

} // namespace verbena
