#include "window_tour.h"

#include "document/new_systems.h"
#include "document/settings.h"
#include "languages/interface_language.h"
#include "walking/walk.h"

#include <QAction>
#include <fmt/format.h>

namespace verbena {
namespace {

std::string cyrillic_corpus() {
    std::string entries;
    for (int number = 1; number <= 12; ++number) {
        entries += fmt::format(R"(<entry category="Город" eid="{0}"><modifiedtripleset>
            <mtriple>Альба | столица | Вела_{0}</mtriple><mtriple>Вела_{0} | мэр | Анна_Линд</mtriple>
            </modifiedtripleset><lex lang="en" lid="1">Вела {0}, где правит Анна Линд, есть столица Альбы.</lex>
            <lex lang="ru" lid="1">Вела {0} — столица Альбы.</lex></entry>)",
                               number);
    }
    return "<benchmark><entries>" + entries + "</entries></benchmark>";
}

System system_that_adds(const std::string& name, const Corpus& corpus, const std::string& words) {
    System system{.name = name, .language = "ru", .origin = name};
    for (const Entry& entry : corpus) {
        system.outputs[entry.id].text = fmt::format("Вела {} — {}.", entry.eid, words);
    }
    return system;
}

class LookingWalk : public Walk {
public:
    LookingWalk(MainWindow& window, TouredWindow::Look look) : Walk(window), look_(std::move(look)) {}

protected:
    void look_at(const QString& place, QWidget& shown) override { look_(shown, place); }

private:
    TouredWindow::Look look_;
};

} // namespace

TouredWindow::TouredWindow() {
    window_settings().clear();
    write_file(folder_ / "корпус.xml", cyrillic_corpus());
    window_.show();
    window_.workspace().open({folder_ / "корпус.xml"});
    settle();
    Document& document = *window_.document();
    document.set_language("ru");
    add_systems(document, Message(phrase("Import outputs")),
                {system_that_adds("первая", document.corpus(), "столица всей Альбы"),
                 system_that_adds("вторая", document.corpus(), "это столица, и ей 7 лет")});
    settle();
}

void TouredWindow::settle() const {
    handle_events_until([this] { return window_.is_ready(); });
}

void TouredWindow::tour(const Look& look) {
    LookingWalk walk(window_, look);
    walk.through_pages();
    walk.through_actions([](const QAction& action) { return action.text().endsWith(u'…'); });
}

ScopedLanguage::ScopedLanguage(const QString& choice, const QLocale& locale) {
    QLocale::setDefault(locale);
    EXPECT_TRUE(use_interface_language(choice));
}

ScopedLanguage::~ScopedLanguage() {
    QLocale::setDefault(before_);
    use_interface_language("en");
}

} // namespace verbena
