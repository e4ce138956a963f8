#include "base/platform.h"
#include "document/qt_text.h"
#include "support/support.h"

#include <QImage>
#include <QProcess>

namespace verbena {
namespace {

struct ProgramResult {
    int status = 0;
    std::string errors;
};

ProgramResult run_window_program(const QStringList& arguments) {
    QProcess program;
    program.start(path_text(program_folder() / "verbena"), arguments);
    EXPECT_TRUE(program.waitForFinished(120'000));
    EXPECT_EQ(program.exitStatus(), QProcess::NormalExit);
    return {.status = program.exitCode(), .errors = program.readAllStandardError().toStdString()};
}

TEST(WindowProgram, PicturesThePageThatIsAskedFor) {
    const TemporaryFolder folder;
    std::vector<QImage> pictures;
    for (const char* page : {"start", "splits"}) {
        const QString file = path_text(folder / page) + ".png";
        EXPECT_EQ(run_window_program({"--page", page, "--lang", "cy", "--screenshot", file}).status, 0);
        EXPECT_EQ(pictures.emplace_back(file).size(), QSize(1280, 720));
    }
    EXPECT_NE(pictures.front(), pictures.back());
}

TEST(WindowProgram, FailsWithoutAPictureForAMissingCorpus) {
    const TemporaryFolder folder;
    const ProgramResult result =
        run_window_program({path_text(folder / "gone.xml"), "--screenshot", path_text(folder / "page.png")});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, testing::HasSubstr("gone.xml"));
    EXPECT_FALSE(fs::exists(folder / "page.png"));
}

TEST(WindowProgram, ListsThePagesForOneThatDoesNotExist) {
    const ProgramResult result = run_window_program({"--page", "nowhere"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, testing::HasSubstr("corpus, prompts, splits"));
}

} // namespace
} // namespace verbena
