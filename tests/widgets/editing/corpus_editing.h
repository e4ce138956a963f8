// The window on its Corpus page, with the ways in which a person edits there.
#pragma once

#include "editors/text_editor.h"
#include "window_fixture.h"

#include <QLineEdit>
#include <QTableView>
#include <QTest>

namespace verbena {

class CorpusEditing : public WindowFixture {
protected:
    QTableView& triples() const { return on_page<QTableView>("triples"); }

    /// Leaves the cell's editor open.
    QLineEdit& type_in_cell(int row, int column, const QString& text) const {
        triples().setCurrentIndex(triples().model()->index(row, column));
        triples().edit(triples().currentIndex());
        settle();
        auto& editor = dynamic_cast<QLineEdit&>(*triples().indexWidget(triples().currentIndex()));
        editor.clear();
        type_text(editor, text);
        return editor;
    }

    void set_cell(int row, int column, const QString& text) const {
        QTest::keyClick(&type_in_cell(row, column, text), Qt::Key_Return);
        settle();
    }

    TextEditor& append_to_text(const QString& text) const {
        auto& editor = on_page<TextEditor>("text_0");
        editor.setFocus();
        editor.moveCursor(QTextCursor::End);
        type_text(editor, text);
        return editor;
    }

    void search(const QString& text) const {
        auto& line = on_page<QLineEdit>("search");
        line.selectAll();
        type_text(line, text);
    }
};

} // namespace verbena
