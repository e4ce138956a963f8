#include "window_fixture.h"

#include "document/settings.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QTableView>
#include <QTest>

namespace verbena {
namespace {

constexpr std::string_view small_corpus = R"(<benchmark><entries>
<entry category="City" eid="Id1" size="3">
  <modifiedtripleset>
    <mtriple>Alba | capital | Vela</mtriple>
    <mtriple>Vela | mayor | Ana_Lind</mtriple>
    <mtriple>Alba | currency | Mark</mtriple>
  </modifiedtripleset>
  <lex lang="en" lid="Id1">Vela lies 5&#160;km from the sea.</lex>
  <lex lang="cy" lid="Id1">Mae’r dref ger y dŵr.</lex>
  <lex lang="ru" lid="Id1">Вела — столица Альбы.</lex>
  <dbpedialinks><dbpedialink direction="en2ru">Alba | sameAs | Альба</dbpedialink></dbpedialinks>
</entry>
<entry category="Food" eid="Id2" size="1">
  <modifiedtripleset><mtriple>&lt;b&gt;Soup&lt;/b&gt; | note | =1+1</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">&lt;b&gt;Soup&lt;/b&gt; &amp; {{x}}</lex>
</entry>
<entry category="City" eid="Id3" size="1">
  <modifiedtripleset><mtriple>Orsk | river | Ural</mtriple></modifiedtripleset>
  <lex lang="en" lid="Id1">Orsk is on the Ural.</lex>
</entry>
</entries></benchmark>)";

} // namespace

WindowFixture::WindowFixture() {
    window_settings().clear();
    write_file(corpus_file(), small_corpus);
    restart();
}

void WindowFixture::restart() {
    if (window_ != nullptr) {
        window_->close();
    }
    window_ = std::make_unique<MainWindow>();
    window_->resize(1280, 720);
    window_->show();
    window_->activateWindow();
    EXPECT_TRUE(QTest::qWaitForWindowActive(window_.get()));
    window_->workspace().open({corpus_file()});
    settle();
    for (const QTableView* table : window_->findChildren<QTableView*>()) {
        new QAbstractItemModelTester(table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal,
                                     table->model());
    }
}

void WindowFixture::settle() const {
    QCoreApplication::processEvents();
    ASSERT_TRUE(wait_until([this] { return window_->is_ready(); }));
}

QString WindowFixture::banner() const {
    const auto& text = child<QLabel>(*window_, "banner_text");
    return text.isVisible() ? text.text() : QString();
}

std::string WindowFixture::file_about(const std::string& subject) {
    return R"(<benchmark><entries><entry category="City" eid="Id1"><modifiedtripleset><mtriple>)" + subject +
           " | country | Alba</mtriple></modifiedtripleset></entry></entries></benchmark>";
}

} // namespace verbena
