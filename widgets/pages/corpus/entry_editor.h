// Everything about the selected entry: its heading, triples, graph and texts.
#pragma once

#include "document/document.h"

#include <QWidget>

namespace verbena {

class PageHeading;

/// Its `actions()` are those of all its parts.
class EntryEditor : public QWidget {
    Q_OBJECT

public:
    explicit EntryEditor(Document& document, QWidget* parent = nullptr);

private:
    void show_heading();

    Document* document_;
    PageHeading* heading_;
};

} // namespace verbena
