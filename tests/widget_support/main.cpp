// The main of every test that opens windows. It needs no display, and leaves the user's own folders alone.
#include "base/files.h"
#include "languages/interface_language.h"
#include "style/theme.h"

#include <QApplication>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);

    const verbena::TemporaryFolder home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "HF_HOME"}) {
        const verbena::fs::path folder = home / variable;
        verbena::make_folder(folder);
        verbena::fs::permissions(folder, verbena::fs::perms::owner_all);
        qputenv(variable, folder.c_str());
    }
    qunsetenv("HF_HUB_CACHE");
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }

    const QApplication application(argc, argv);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
    verbena::use_interface_language("en");
    verbena::apply_theme(verbena::Theme::light);
    return RUN_ALL_TESTS();
}
