#include "timed_walk.h"

#include "actions/lessons/classroom.h"
#include "bench/timing.h"
#include "document/edits.h"
#include "editing/corpus_edits.h"
#include "style/theme.h"
#include "walking/walk.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTest>
#include <sys/resource.h>

#include <ctime>

namespace verbena {
namespace {

double milliseconds_on(clockid_t clock) {
    timespec time{};
    ::clock_gettime(clock, &time);
    return (static_cast<double>(time.tv_sec) * 1e3) + (static_cast<double>(time.tv_nsec) / 1e6);
}

struct Moment {
    double elapsed = now_in_milliseconds();
    ProcessorTime processor = processor_time(RUSAGE_SELF);
    double own_work = milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
};

/// A freeze is the time between two beats of a timer that is always due.
class TimedWalk : public Walk {
public:
    explicit TimedWalk(MainWindow& shown) : Walk(shown), first_undo_(shown.document()->project().undo_title()) {
        QObject::connect(&heart_, &QTimer::timeout, [this] { beat(); });
        heart_.setTimerType(Qt::PreciseTimer);
        heart_.start(std::chrono::milliseconds(4));
    }

    std::vector<Timing> timings;

protected:
    void set_out_for(const QString& place) override {
        timings.push_back({.feature = place.toStdString(), .freeze = 0});
        start_ = {};
        last_beat_ = start_;
        is_timing_ = true;
    }

    void look_at(const QString& /*place*/, QWidget& /*shown*/) override {
        beat();
        is_timing_ = false;
    }

    void leave(const QString& place, QWidget& dialog) override {
        const QPointer<QWidget> left(&dialog);
        auto* files = qobject_cast<QFileDialog*>(&dialog);
        auto* accept = dialog.findChild<QPushButton*>("accept");
        if (files != nullptr && files->acceptMode() == QFileDialog::AcceptSave) {
            files->findChild<QLineEdit*>("fileNameEdit")->setText("file-" + QString::number(timings.size()));
            // What follows may wait for the dialog's own event loop to end.
            set_out_for(further(place, "saved"));
            static_cast<QDialog*>(files)->accept();
        } else if (accept != nullptr && accept->isEnabled()) {
            step(further(place, "accepted"), [accept] { accept->click(); });
        }
        if (!left.isNull()) {
            left->close();
        }
    }

    void come_back_from_action(const QString& place) override {
        if (Document* document = window().document(); document != nullptr && !is_classroom(document->project()) &&
                                                      document->project().undo_title() != first_undo_) {
            step(further(place, "undone"), [document] { document->undo(); });
        }
    }

private:
    void beat() {
        if (const Moment now; is_timing_) {
            Timing& timing = timings.back();
            timing.elapsed = now.elapsed - start_.elapsed;
            timing.processor = now.processor - start_.processor;
            timing.freeze = std::max(*timing.freeze, now.elapsed - last_beat_.elapsed);
            timing.freeze_work = std::max(timing.freeze_work, now.own_work - last_beat_.own_work);
            last_beat_ = now;
        }
    }

    std::optional<Message> first_undo_;
    QTimer heart_;
    Moment start_;
    Moment last_beat_;
    bool is_timing_ = false;
};

/// What takes typing or choosing, and so is not done by any action alone.
void work_on_corpus(Walk& walk, MainWindow& window) {
    Document& document = *window.document();
    const auto type_into = [&window](const char* name, const QString& words) {
        auto* field = window.findChild<QWidget*>("page.corpus")->findChild<QWidget*>(name);
        field->setFocus();
        for (const QChar letter : words) {
            QTest::keyClicks(field, letter);
            QTest::qWait(5);
        }
    };
    walk.step("Choosing an entry", [&] { document.select(document.corpus().back().id); });
    walk.step("Typing a text", [&] { type_into("text_0", "and so on "); });
    walk.step("Storing it", [&] { document.finish_edits(); });
    walk.step("Typing a search", [&] { type_into("search", "the city"); });
    walk.step("Filtering", [&] { document.set_filter({.filters = {.size = 3}}); });
    walk.step("Clearing the filter", [&] { document.set_filter({}); });
    walk.step("Taking in another program's edit of all entries", [&] {
        edit_in_background(document, "Editing",
                           [](Project& project) {
                               std::vector<EntryId> ids;
                               std::ranges::transform(project.corpus(), std::back_inserter(ids), &Entry::id);
                               const auto refile = [](Entry& entry) { entry.category += 's'; };
                               return project.apply(
                                   change_entries(project, ids, Message(phrase("Change category or subset")), refile));
                           },
                           {});
    });
    walk.step("Undoing that", [&] { document.undo(); });
    walk.step("Undoing the text", [&] { document.undo(); });
}

bool is_timed(const QAction& action) {
    // These leave the project, or are timed with what they take back.
    return !QStringList{"file.quit", "file.open_sample", "file.save_as", "lessons.start", "edit.undo", "edit.redo"}
                .contains(action.objectName());
}

} // namespace

std::vector<Timing> time_window(const fs::path& project, double launched_at) {
    apply_theme(Theme::light);
    MainWindow window(MainWindow::Memory::forget);
    window.make_pages_ahead();
    open_and_wait(window, project);
    const Moment shown;
    const Timing start{.feature = "From launching to the project on the screen",
                       .elapsed = shown.elapsed - launched_at,
                       .processor = shown.processor};

    TimedWalk walk(window);
    walk.step("Indexing, and making the other pages", [&window] {
        handle_events_until([maker = window.findChild<QTimer*>("page_maker")] { return !maker->isActive(); });
    });
    work_on_corpus(walk, window);
    walk.step("The first menu", [&window] { window.findChild<QMenu*>("menu.edit")->popup({}); });
    walk.through_pages();
    walk.through_actions(is_timed);
    walk.step("Another language",
              [&window] { window.document()->set_language(window.document()->language() == "en" ? "cy" : "en"); });
    walk.step("Closing", [&window] { window.workspace().close(); });
    walk.step("Opening files", [&] { window.workspace().open({project.parent_path() / "corpus.xml"}); });
    walk.timings.insert(walk.timings.begin(), start);
    return std::move(walk.timings);
}

} // namespace verbena
