#include "document/pending_edit.h"

#include <chrono>

namespace verbena {

PendingEdit::PendingEdit(Document& document, std::function<bool()> store)
    : document_(&document), store_(std::move(store)) {
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(1200));
    connect(&pause_, &QTimer::timeout, this, &PendingEdit::finish);
    connect(&document, &Document::finishing_edits, this, &PendingEdit::finish);
}

void PendingEdit::touch() {
    is_pending_ = true;
    pause_.start();
    document_->set_save_state(SaveState::typing);
}

void PendingEdit::finish() {
    pause_.stop();
    // Cleared first, because storing may itself finish all edits.
    if (std::exchange(is_pending_, false)) {
        is_pending_ = !store_();
        document_->set_save_state(is_pending_ ? SaveState::failed : SaveState::saved);
    }
}

} // namespace verbena
