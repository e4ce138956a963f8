#include "desk_fixture.h"

#include "widget_support/page_support.h"

#include <QApplication>
#include <QLabel>
#include <QTableView>
#include <QTest>

namespace verbena {
namespace {

constexpr std::string_view silver_corpus = R"(<benchmark><entries>
<entry category="City" eid="1"><modifiedtripleset><mtriple>Cork | population | 500</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">Cork has 500 people.</lex>
  <lex lang="ga" lid="Id1">Tá 900 duine ag Corcaig.</lex></entry>
<entry category="City" eid="2"><modifiedtripleset><mtriple>Cork | length | 5</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">Cork is 5 km long.</lex>
  <lex lang="ga" lid="Id1">Tá Corcaig 5&#160;km ar fad.</lex></entry>
<entry category="City" eid="3"><modifiedtripleset><mtriple>Ana | birthPlace | Cork</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">Ana was born in Cork.</lex>
  <lex lang="en" lid="Id2">The birthplace of Ana, as is well known, is Cork.</lex>
  <lex lang="ga" lid="Id3">Rugadh Ana i gCorcaig.</lex></entry>
<entry category="Town" eid="4"><modifiedtripleset><mtriple>Vela | length | 7</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">Vela is 7 km long.</lex>
  <lex lang="ga" lid="Id1">Is é Vela 7 km fada.</lex></entry>
</entries></benchmark>)";

} // namespace

DeskFixture::DeskFixture() {
    window.show();
    wait_for_page();
    open_corpus(silver_corpus);
}

void DeskFixture::open_corpus(std::string_view xml) {
    const fs::path file = unused_path(folder.path(), "corpus") / "corpus.xml";
    write_file(file, xml);
    window.workspace().open({file});
    settle();
    window.show_page(PageId::correct);
    check_models_of(on_page<QTableView>("queue"));
    settle();
}

void DeskFixture::settle() {
    QCoreApplication::processEvents();
    ASSERT_TRUE(wait_until([this] { return window.is_ready(); }));
}

QString DeskFixture::label(const QString& name) const {
    return on_page<QLabel>(name).text();
}

QStringList DeskFixture::rows_of(const QString& list) const {
    return column_of(on_page<QAbstractItemView>(list), 0);
}

DeskText DeskFixture::stored(std::size_t position) const {
    const Project project = Project::open(document().project().folder());
    const Entry& entry = project.corpus().at(position);
    return desk_text(project, text_key(entry, texts_to_review(entry, "ga").at(0))).value();
}

void DeskFixture::press(const QString& keys) {
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : &window,
                       QKeySequence(keys));
    settle();
}

void DeskFixture::type(const QString& text) {
    type_text(*QApplication::focusWidget(), text);
}

void DeskFixture::go_to(std::size_t position) {
    auto& queue = on_page<QTableView>("queue");
    const QStringList titles = column_of(queue, 1);
    const auto row = std::ranges::find_if(
        titles, [position](const QString& title) { return title.startsWith(QString::number(position + 1)); });
    ASSERT_NE(row, titles.end());
    const QModelIndex index = queue.model()->index(static_cast<int>(row - titles.begin()), 1);
    QTest::mouseClick(queue.viewport(), Qt::LeftButton, {}, queue.visualRect(index).center());
    settle();
}

void DeskFixture::select_words(std::string_view words) const {
    const std::size_t begin = editor().content().find(words);
    ASSERT_NE(begin, std::string::npos);
    editor().select({.begin = begin, .end = begin + words.size()});
}

QDialog& DeskFixture::dialog(const QString& name) {
    auto& found = child<QDialog>(window, name);
    found.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&found));
    settle();
    return found;
}

void DeskFixture::wait_for_page() {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    window.activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(&window));
    QCoreApplication::processEvents();
}

} // namespace verbena
