#include "editors/triple_editor.h"

#include "document/qt_text.h"
#include "editing/triple_rows.h"

#include <algorithm>

namespace verbena {

TripleEditor::TripleEditor(QWidget* parent) : CodeEditor(parent) {
    // Queued, because Scintilla takes no changes while it reports one.
    connect(this, &QsciScintilla::textChanged, this, &TripleEditor::check, Qt::QueuedConnection);
}

std::vector<CodeEditor::Highlight> TripleEditor::highlights(const std::string& content) const {
    std::vector<Highlight> found;
    for (std::size_t start = 0; start < content.size();) {
        const std::size_t end = std::min(content.find('\n', start), content.size());
        const std::string_view line = std::string_view(content).substr(start, end - start);
        if (const std::size_t first = line.find('|'); first != std::string_view::npos) {
            const std::size_t last = std::min(line.find('|', first + 1), line.size() - 1);
            found.push_back({.range = {.offset = start + first, .length = last + 1 - first}, .ink = Ink::name});
        }
        start = end + 1;
    }
    return found;
}

void TripleEditor::check() {
    std::vector<Problem> problems;
    for (const RowMistake& mistake : parse_triple_rows(content()).mistakes) {
        const int line = std::min(static_cast<int>(mistake.line), lines()) - 1;
        problems.push_back({.range = {.offset = static_cast<std::size_t>(positionFromLineIndex(line, 0)),
                                      .length = static_cast<std::size_t>(lineLength(line))},
                            .message = to_qt(mistake.cause)});
    }
    show_problems(problems);
}

} // namespace verbena
