#include "installing/runtime_dialog.h"
#include "support/eventually.h"
#include "support/serving/fake_index.h"

#include <QApplication>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

#include <future>

namespace verbena {
namespace {

bool in_the_end(const std::function<bool()>& condition) {
    return eventually([&] {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        return condition();
    });
}

class OfferedRuntime : public FakeIndex {
protected:
    OfferedRuntime() {
        offer_runtime_when_needed(tasks, window, [this](RuntimeKind /*kind*/) { return std::vector{wheel}; });
    }

    /// Work that needs the runtime from the cache, as in a package.
    void use_a_model(const QString& title) {
        const auto work = [](const Monitor& /*monitor*/) {
            if (!holds_libtorch(fetched_runtime_folder(runtime_for_this_machine()))) {
                throw RuntimeMissing();
            }
            return QStringLiteral("done");
        };
        const auto note = [this](const QString& outcome) { outcomes.append(outcome); };
        QObject::connect(tasks.start(title, &window, work, note), &Task::failed, &window, note);
    }

    RuntimeDialog& dialog() {
        EXPECT_TRUE(in_the_end([this] { return window.findChild<RuntimeDialog*>() != nullptr; }));
        return *window.findChild<RuntimeDialog*>();
    }

    ScopedVariable platform{"QT_QPA_PLATFORM", "offscreen"};
    /// Hides the runtime that lies beside the tests.
    ScopedVariable libtorch{"VERBENA_LIBTORCH", home / "none"};
    ScopedVariable config{"XDG_CONFIG_HOME", home / "config"};
    int argument_count = 0;
    QApplication application{argument_count, nullptr};
    QWidget window;
    Tasks tasks;
    QStringList outcomes;
};

TEST_F(OfferedRuntime, TheWorkGoesOnOnceItHasBeenFetched) {
    use_a_model("Training");
    use_a_model({});
    dialog().findChild<QPushButton*>("accept")->click();
    ASSERT_TRUE(in_the_end([this] { return outcomes.size() == 2; }));
    EXPECT_THAT(outcomes, testing::Each(QStringLiteral("done")));
}

TEST_F(OfferedRuntime, AfterARefusalOnlyWorkThatTheUserStartsAsksAgain) {
    use_a_model({});
    dialog().reject();
    ASSERT_TRUE(in_the_end([this] { return outcomes.size() == 1; }));
    EXPECT_THAT(outcomes.front().toStdString(), testing::HasSubstr("runtime fetch"));

    use_a_model({});
    ASSERT_TRUE(in_the_end([this] { return outcomes.size() == 2; }));
    use_a_model("Training");
    EXPECT_TRUE(dialog().isVisible());
    EXPECT_THAT(index.requests(), testing::IsEmpty());
}

TEST_F(OfferedRuntime, ShowsProgressAndCanBeCancelled) {
    const auto is_over = std::make_shared<std::promise<void>>();
    file_override = [this, end = is_over->get_future().share()](const httplib::Request&, httplib::Response& response) {
        response.set_content_provider(content.size(), "text/plain",
                                      [this, end](std::size_t, std::size_t, httplib::DataSink& sink) {
                                          sink.write(content.data(), content.size() / 2);
                                          end.wait();
                                          return false;
                                      });
    };
    use_a_model("Training");
    dialog().accept();
    EXPECT_TRUE(in_the_end([this] { return dialog().findChild<QProgressBar*>()->value() > 400; }));
    dialog().reject();
    EXPECT_TRUE(in_the_end([this] { return outcomes.size() == 1; }));
    is_over->set_value();
    EXPECT_FALSE(fs::exists(fetched_runtime_folder(runtime_for_this_machine())));
}

TEST_F(OfferedRuntime, StaysOpenAndSaysWhyItFailed) {
    content.back() = 'x';
    use_a_model("Training");
    dialog().accept();
    EXPECT_TRUE(in_the_end([this] { return dialog().findChild<QLabel*>("work_text")->text().contains("damaged"); }));
    EXPECT_TRUE(dialog().findChild<QPushButton*>("accept")->isEnabled());
    EXPECT_THAT(outcomes, testing::IsEmpty());
}

} // namespace
} // namespace verbena
