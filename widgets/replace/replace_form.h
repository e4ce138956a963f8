// What to find, what to put in its place, and where to look.
#pragma once

#include "browse/replace.h"
#include "document/document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace verbena {

class ReplaceForm : public QWidget {
    Q_OBJECT

public:
    explicit ReplaceForm(const Document& document, QWidget* parent = nullptr);

    ReplaceRequest request() const;

Q_SIGNALS:
    void changed();

private:
    QCheckBox* make_switch(const QString& id, const QString& text, const QString& explanation = {}) const;

    const Document* document_;
    QLineEdit* find_;
    QLineEdit* replacement_;
    QCheckBox* exact_;
    QCheckBox* whole_words_;
    QCheckBox* regex_;
    QCheckBox* texts_;
    QCheckBox* triples_;
    QCheckBox* links_;
    QCheckBox* listed_;
    QComboBox* language_;
};

} // namespace verbena
