#include "pages/correct/fix_strip.h"

#include "controls/buttons.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "desk/dialogs/fix_dialog.h"
#include "document/qt_text.h"
#include "pages/correct/marked_text.h"
#include "style/direction.h"

#include <QBoxLayout>

#include <algorithm>

namespace verbena {

FixStrip::FixStrip(const Desk& desk, Sitting& sitting, const MarkedText& editor)
    : desk_(&desk),
      sitting_(&sitting),
      editor_(&editor),
      sentence_(new ElidedLabel),
      fix_(add_action(
          *this, {.id = "correct.fix_once", .text = tr("Fix once…"), .shortcut = tr("Ctrl+I"), .menu = MenuId::edit})),
      drop_(add_action(*this, {.id = "correct.drop_fix",
                               .text = tr("Turn down the offered fix"),
                               .icon = "close",
                               .shortcut = tr("Ctrl+Shift+I"),
                               .menu = MenuId::edit})),
      drop_button_(tool_button(drop_)) {
    sentence_->setObjectName("fix_offer");
    fix_->setIconText(tr("Fix once (Ctrl+I)"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(sentence_, 1);
    row->addWidget(drop_button_);
    row->addWidget(tool_button(fix_, Qt::ToolButtonTextOnly));

    connect(&sitting, &Sitting::words_stored, this, &FixStrip::look_for_fixes);
    connect(&sitting, &Sitting::opened, this, &FixStrip::show_offer);
    connect(&desk, &Desk::ranked, this, [this] {
        if (!desk_->worklist().place_of(offered_for_)) {
            offers_.clear();
            show_offer();
        }
    });
    connect(fix_, &QAction::triggered, this, &FixStrip::fix_once);
    connect(drop_, &QAction::triggered, this, &FixStrip::drop_offer);
    show_offer();
}

void FixStrip::look_for_fixes() {
    if (!sitting_->text() || !desk_->inspector()) {
        return;
    }
    if (!search_.isNull()) {
        search_->cancel();
    }
    const auto work = [corpus = desk_->document().shared_corpus(), scope = desk_->scope(), text = *sitting_->text(),
                       before = sitting_->words_at_opening(),
                       checker = desk_->inspector()->text_checker().fact_checker()](const Monitor& monitor) {
        return offer_fixes(*corpus, scope, text, before, checker, monitor);
    };
    search_ = desk_->document().tasks().start({}, this, work,
                                              [this, key = sitting_->text()->key](std::vector<FixOffer> offers) {
                                                  search_.clear();
                                                  std::erase_if(offers, [this](const FixOffer& offer) {
                                                      return std::ranges::find(settled_, offer.fix) != settled_.end();
                                                  });
                                                  if (!offers.empty() || key == offered_for_) {
                                                      offers_ = std::move(offers);
                                                      offered_for_ = key;
                                                      show_offer();
                                                  }
                                                  if (std::exchange(opens_when_found_, false)) {
                                                      open_dialog();
                                                  }
                                              });
}

void FixStrip::show_offer() {
    fix_->setEnabled(sitting_->text() || !offers_.empty());
    drop_->setEnabled(!offers_.empty());
    drop_button_->setVisible(!offers_.empty());
    set_text_role(*sentence_, offers_.empty() ? TextRole::muted : TextRole::section);
    if (offers_.empty()) {
        sentence_->setText(tr("Correct a name or a phrase, and the same fix is offered here for other texts."));
        return;
    }
    const FixOffer& offer = offers_.front();
    const QString pattern = tr("“%1” → “%2” fits %n more text(s) about %3", nullptr, static_cast<int>(offer.texts));
    const QString more = offers_.size() > 1 ? tr(" (1 of %1 fixes)").arg(offers_.size()) : QString();
    sentence_->setText(pattern.arg(isolated(to_qt(offer.fix.from)), isolated(to_qt(offer.fix.to)),
                                   to_qt(with_spaces(offer.fix.topic.term))) +
                       more);
}

void FixStrip::fix_once() {
    sitting_->finish_typing();
    opens_when_found_ = !search_.isNull();
    if (!opens_when_found_) {
        open_dialog();
    }
}

void FixStrip::open_dialog() {
    const std::optional<DeskText>& text = sitting_->text();
    const std::string selected(editor_->selection().of(editor_->content()));
    const bool is_offered = !offers_.empty() && selected.empty();
    if (!is_offered && !text) {
        return;
    }
    const FixOffer offer =
        is_offered ? offers_.front() : FixOffer{.fix = {.from = selected}, .topics = topics_of(text->entry)};
    auto* dialog = new FixDialog(desk_->document(), desk_->scope(), offer, this);
    if (is_offered) {
        connect(dialog, &QDialog::accepted, this, &FixStrip::drop_offer);
    }
    dialog->open();
}

void FixStrip::drop_offer() {
    if (!offers_.empty()) {
        settled_.push_back(offers_.front().fix);
        offers_.erase(offers_.begin());
        show_offer();
    }
}

} // namespace verbena
