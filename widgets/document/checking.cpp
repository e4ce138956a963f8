#include "document/checking.h"

#include "checking/checker_cache.h"
#include "checking/fact_records.h"
#include "document/bulk.h"
#include "document/document.h"

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

/// Learning takes a processor for a second or more, which an annotator at work should not feel.
constexpr std::chrono::seconds pause_before_learning(30);

} // namespace

Checking::Checking(Document& document)
    : QObject(&document), document_(&document), cache_(lightly_held(std::make_shared<CheckerCache>())) {
    pause_.setSingleShot(true);
    pause_.setInterval(pause_before_learning);
    connect(&pause_, &QTimer::timeout, this, &Checking::renew);
}

std::shared_ptr<const Checker> Checking::checker() {
    if (!std::exchange(is_wanted_, true)) {
        renew();
    }
    return checker_;
}

void Checking::follow_project(const Difference& difference) {
    if (!is_wanted_) {
        return;
    }
    const auto is_lexicon = [](const ItemKey& writing) {
        return writing.kind == ItemKind::glossary || language_of_lexicon(writing).has_value();
    };
    const auto is_override = [](const ItemKey& writing) { return entry_overridden_in(writing).has_value(); };
    if (difference.entry_list || difference.systems || std::ranges::any_of(difference.writings, is_lexicon)) {
        renew();
    } else if (!difference.entries.empty()) {
        pause_.start();
    }
    if (checker_ != nullptr && std::ranges::any_of(difference.writings, is_override)) {
        take(*checker_);
    }
}

void Checking::follow_language() {
    if (is_busy()) {
        task_->cancel();
        task_.clear();
    }
    pause_.stop();
    is_wanted_ = false;
    checker_.reset();
}

void Checking::renew() {
    pause_.stop();
    if (is_busy()) {
        task_->cancel();
    }
    const auto learn = [source = document_->snapshot().facts, language = document_->language()](
                           const Monitor& monitor) { return checker_for(source, language, monitor); };
    task_ = document_->tasks().start({}, this, learn, [this](const Checker& fresh) {
        task_.clear();
        take(fresh);
    });
    connect(task_, &Task::failed, document_, &Document::announce_error);
}

/// A verdict may have been overridden since `fresh` was asked for.
void Checking::take(const Checker& fresh) {
    checker_ = share_lightly(fresh.with_overrides(read_overrides(document_->project().writings(ItemKind::facts))));
    Q_EMIT changed();
}

} // namespace verbena
