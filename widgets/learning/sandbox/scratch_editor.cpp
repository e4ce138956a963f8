#include "learning/sandbox/scratch_editor.h"

#include "controls/page_parts.h"

#include <QEvent>

namespace verbena {

ScratchEditor::ScratchEditor() {
    SendScintilla(SCI_SETUNDOCOLLECTION, 1);
    setWrapIndentMode(WrapIndentFixed);
    setWrapVisualFlags(WrapFlagNone, WrapFlagNone, 2);
}

bool ScratchEditor::event(QEvent* event) {
    if (offers_history_keys(*event)) {
        event->accept();
        return true;
    }
    return TripleEditor::event(event);
}

} // namespace verbena
