#include "gui/options.h"

#include "document/qt_text.h"
#include "text/language.h"

#include <QCommandLineParser>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace verbena {
namespace {

std::size_t step_position(const QString& number, const WindowOptions& options) {
    if (!options.lesson || number.toUInt() == 0) {
        throw Error(phrase("--step takes a number from 1, and goes with --lesson."));
    }
    return number.toUInt() - 1;
}

} // namespace

WindowOptions parse_options(const QStringList& arguments) {
    const std::string pages = fmt::to_string(fmt::join(enum_names<PageId>, ", "));
    const QCommandLineOption sample("sample", QObject::tr("Open the sample project."));
    const QCommandLineOption page("page", QObject::tr("Start on this page: %1.").arg(to_qt(pages)), "NAME");
    const QCommandLineOption language("lang", QObject::tr("Work in this language, such as en, ru or cy."), "L");
    const QCommandLineOption interface_language(
        "interface", QObject::tr("Show the window in this language: en, ru, or a translator's .qm file."), "L");
    const QCommandLineOption screenshot("screenshot", QObject::tr("Save a picture once the page is ready, and exit."),
                                        "FILE");
    const QCommandLineOption lesson("lesson", QObject::tr("Take a lesson, or the tour."), "NAME|FILE");
    const QCommandLineOption step("step", QObject::tr("Start the lesson at this step."), "N");
    const QCommandLineOption present("present", QObject::tr("Start in presentation mode, with large type."));

    QCommandLineParser parser;
    parser.setApplicationDescription(
        QObject::tr("Verbena's window. Without arguments it returns to the last project."));
    parser.addPositionalArgument("CORPUS", QObject::tr("A project, or WebNLG files and folders."),
                                 "[PROJECT | CORPUS...]");
    const QCommandLineOption help({"h", "help"}, QObject::tr("Show this help."));
    const QCommandLineOption version("version", QObject::tr("Show the version."));
    parser.addOptions({sample, page, language, interface_language, lesson, step, present, screenshot, help, version});
    if (!parser.parse(arguments)) {
        throw Error(phrase("%1 See verbena --help."), parser.errorText().toStdString());
    }
    if (parser.isSet(help)) {
        parser.showHelp();
    }
    if (parser.isSet(version)) {
        parser.showVersion();
    }

    WindowOptions options{.wants_sample = parser.isSet(sample), .presents = parser.isSet(present)};
    for (const QString& path : parser.positionalArguments()) {
        options.paths.push_back(to_path(path));
    }
    if (options.wants_sample && !options.paths.empty()) {
        throw Error(phrase("Give either --sample or a corpus, not both."));
    }
    if (parser.isSet(page)) {
        options.page = enum_named<PageId>(parser.value(page).toStdString());
        if (!options.page) {
            throw Error(phrase("There is no page named %1; choose one of %2."), parser.value(page).toStdString(),
                        pages);
        }
    }
    if (!parser.value(language).isEmpty()) {
        options.language = canonical_language(parser.value(language).toStdString());
    }
    if (parser.isSet(interface_language)) {
        options.interface_language = parser.value(interface_language);
    }
    if (parser.isSet(screenshot)) {
        options.screenshot = to_path(parser.value(screenshot));
    }
    if (parser.isSet(lesson)) {
        options.lesson = to_path(parser.value(lesson));
    }
    if (parser.isSet(step)) {
        options.step = step_position(parser.value(step), options);
    }
    if (options.lesson && (options.wants_sample || !options.paths.empty() || options.page || options.language)) {
        throw Error(phrase("A lesson chooses its own corpus, page and language; give --lesson without them."));
    }
    const bool needs_content = options.page ? *options.page != PageId::start : options.screenshot.has_value();
    options.wants_sample = options.wants_sample || (options.paths.empty() && needs_content);
    return options;
}

} // namespace verbena
