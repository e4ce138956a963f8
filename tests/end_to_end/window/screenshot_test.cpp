// Runs the real program, which saves a picture of a page and exits.
#include "base/platform.h"
#include "document/document.h"
#include "document/qt_text.h"
#include "support/support.h"

#include <QImage>
#include <QProcess>

#include <set>

namespace verbena {
namespace {

struct Exit {
    int status = 0;
    std::string complaints;
};

Exit run_verbena(const QStringList& arguments) {
    const ScopedVariable offline("HF_HUB_OFFLINE", "1");
    QProcess process;
    process.start(path_text(program_folder() / "verbena"), arguments);
    const bool has_exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {.status = has_exited ? process.exitCode() : -1, .complaints = process.readAllStandardError().toStdString()};
}

/// Without the menus and the list of pages, which would differ even if the pages were blank.
QImage page_area(const QImage& window) {
    return window.copy(window.rect().adjusted(200, 50, 0, -50));
}

std::size_t count_colors(const QImage& picture) {
    std::set<QRgb> colors;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            colors.insert(picture.pixel(x, y));
        }
    }
    return colors.size();
}

TEST(Screenshot, ShowsEachPageAtTheSmallestSize) {
    const TemporaryFolder folder;
    const ScopedVariable data_home("XDG_DATA_HOME", folder.path());
    QList<QImage> earlier;
    for (const std::string_view page : enum_names<PageId>) {
        SCOPED_TRACE(page);
        const QString file = path_text(folder / page) + " ŵ.png";

        const Exit exit = run_verbena({"--page", to_qt(page), "--screenshot", file});

        ASSERT_EQ(exit.status, 0) << exit.complaints;
        const QImage picture(file);
        EXPECT_EQ(picture.size(), QSize(1280, 720));
        EXPECT_GT(count_colors(page_area(picture)), 100);
        EXPECT_FALSE(earlier.contains(page_area(picture)));
        earlier.append(page_area(picture));
    }
}

TEST(Screenshot, FailsAndSavesNothingForAMissingCorpus) {
    const TemporaryFolder folder;

    const Exit exit = run_verbena({path_text(folder / "absent.xml"), "--screenshot", path_text(folder / "page.png")});

    EXPECT_EQ(exit.status, 1);
    EXPECT_THAT(exit.complaints, testing::HasSubstr("absent.xml"));
    EXPECT_FALSE(fs::exists(folder / "page.png"));
}

} // namespace
} // namespace verbena
