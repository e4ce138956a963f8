#include "learning/playground/playground_view.h"

#include "checking/checker.h"
#include "controls/labels.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "learning/sandbox/text_card.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace verbena {
namespace {

struct CheckedReply {
    Reply reply;
    FactCheck check;
};

/// The words that say the triples' objects, in order and without overlaps.
std::vector<TextRange> words_of_objects(const FactCheck& check) {
    std::vector<TextRange> found;
    for (const TripleCheck& triple : check.triples) {
        if (triple.verdict == Verdict::mentioned) {
            found.insert(found.end(), triple.object.begin(), triple.object.end());
        }
    }
    std::ranges::sort(found);
    std::vector<TextRange> joined;
    for (const TextRange range : found) {
        // Words with only a space between them read better as one stretch.
        if (!joined.empty() && range.begin <= joined.back().end + 1) {
            joined.back().end = std::max(joined.back().end, range.end);
        } else {
            joined.push_back(range);
        }
    }
    return joined;
}

} // namespace

LiveText::LiveText(Sandbox& sandbox, ModelSlot& slot, const QString& id)
    : ModelView(sandbox, slot),
      title_(new ElidedLabel({}, TextRole::section)),
      remark_(plain_label({}, TextRole::muted)),
      card_(named(new TextCard, id, tr("The model's text"))) {
    auto* heading = new QHBoxLayout;
    heading->addStrut(28);
    heading->addWidget(title_, 1);
    heading->addWidget(remark_);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(card_, 1);
    set_content(content);
}

void LiveText::ask(Question question) {
    title_->setText(slot().title());
    // The task is cancelled before the view goes or asks again, so words that pass this test are still wanted.
    const auto pass_on = [this](const std::string& words, const std::stop_token& stop) {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [this, words, stop] {
            if (!stop.stop_requested()) {
                card_->show_opening(to_qt(words));
                show_content();
            }
        });
    };
    const auto write = [session = slot().session(), question = std::move(question), pass_on,
                        facts = sandbox().document().snapshot().facts](const Monitor& monitor) {
        const auto on_words = [&](const std::string& words) { pass_on(words, monitor.stop); };
        Reply reply = session->ask(question, monitor, on_words);
        // The first check of a large project has much to learn, and the text need not wait for it.
        on_words(reply.text);
        const Checker checker = checker_for(facts, reply.language, monitor);
        FactCheck check = checker.check(std::get<Entry>(question.input), reply.text);
        return CheckedReply{.reply = std::move(reply), .check = std::move(check)};
    };
    work_out(write, [this](const CheckedReply& checked) { show_reply(checked.reply, checked.check); });
}

void LiveText::show_reply(const Reply& reply, const FactCheck& check) {
    const Entry& entry = sandbox().entry();
    std::vector<CardNote> notes;
    if (reply.reached_limit) {
        notes.push_back({.title = tr("Cut off"), .text = tr("The text reached the length limit before it ended.")});
    }
    if (!reply.prompt.empty()) {
        notes.push_back({.title = tr("What the model read"), .text = to_qt(reply.prompt).trimmed()});
    }
    if (const auto references = references_of(entry, reply.language); !references.empty() && !sandbox().is_edited()) {
        notes.push_back({.title = tr("A reference from the corpus"), .text = to_qt(references.front())});
    }
    card_->show_content({.text = reply.text,
                         .stressed_words = words_of_objects(check),
                         .triples = entry.triples,
                         .check = check,
                         .notes = std::move(notes)});
    remark_->setText(tr("%1, in %2 s").arg(language_text(reply.language), QLocale().toString(reply.seconds, 'f', 2)));
    show_content();
}

QWidget* make_playground(Sandbox& sandbox) {
    auto* second = new LiveText(sandbox, sandbox.second(), "learn_second_text");
    auto* playground = new QWidget;
    auto* row = new QHBoxLayout(playground);
    row->setContentsMargins({});
    row->setSpacing(14);
    row->addWidget(new LiveText(sandbox, sandbox.first(), "learn_text"), 1);
    row->addWidget(second, 1);
    second->hide();
    QObject::connect(sandbox.compare_action(), &QAction::toggled, second, &QWidget::setVisible);
    return playground;
}

} // namespace verbena
