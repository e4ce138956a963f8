#include "manual/manual_text.h"

#include <QDir>
#include <QFile>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <optional>

namespace verbena {
namespace {

constexpr auto manual_root = ":/manual/";

struct ManualSection {
    ManualPlace place;
    QString text;
};

std::vector<ManualSection> sections_of(const QString& page) {
    static const QRegularExpression heading_mark("^#+ ");
    std::vector<ManualSection> sections;
    HeadingAnchors anchors;
    bool is_code = false;
    for (QString line : QString::fromUtf8(manual_file(page)).split(u'\n')) {
        is_code = is_code != line.startsWith("```");
        if (!is_code && line.contains(heading_mark)) {
            const QString heading = line.remove(heading_mark).remove(u'`');
            sections.push_back(
                {.place = {.title = sections.empty() ? heading : sections.front().place.title + " › " + heading,
                           .link = QUrl(page + u'#' + anchors.next(heading))}});
        } else if (!sections.empty()) {
            sections.back().text += line + u'\n';
        }
    }
    return sections;
}

const std::vector<ManualSection>& all_sections() {
    static const std::vector<ManualSection> all = [] {
        std::vector<ManualSection> sections;
        for (const QString& page : manual_pages()) {
            if (page != manual_index) {
                std::ranges::move(sections_of(page), std::back_inserter(sections));
            }
        }
        return sections;
    }();
    return all;
}

/// Words in the title, then their uses in the text. Nothing if a word is in neither.
std::optional<std::pair<qsizetype, qsizetype>> relevance_of(const ManualSection& section, const QStringList& words) {
    std::pair<qsizetype, qsizetype> relevance;
    for (const QString& word : words) {
        const bool is_in_title = section.place.title.contains(word, Qt::CaseInsensitive);
        const qsizetype uses = section.text.count(word, Qt::CaseInsensitive);
        if (!is_in_title && uses == 0) {
            return std::nullopt;
        }
        relevance.first += is_in_title ? 1 : 0;
        relevance.second += uses;
    }
    return relevance;
}

} // namespace

QStringList manual_pages() {
    return QDir(manual_root).entryList({"*.md"});
}

QByteArray manual_file(const QString& name) {
    QFile file(manual_root + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString HeadingAnchors::next(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    const QString anchor = heading.toLower().remove(punctuation).replace(u' ', u'-');
    const qsizetype repeats = seen_.count(anchor);
    seen_.append(anchor);
    return repeats == 0 ? anchor : anchor + u'-' + QString::number(repeats);
}

std::vector<ManualChapter> manual_contents() {
    static const QRegularExpression item(R"(^- \[(.+?)\]\((.+?)\))", QRegularExpression::MultilineOption);
    std::vector<ManualChapter> chapters;
    for (const ManualSection& section : sections_of(manual_index)) {
        ManualChapter chapter{.title = section.place.title.section(" › ", -1)};
        for (const QRegularExpressionMatch& match : item.globalMatch(section.text)) {
            chapter.pages.push_back({.title = match.captured(1), .link = QUrl(match.captured(2))});
        }
        if (!chapter.pages.empty()) {
            chapters.push_back(std::move(chapter));
        }
    }
    return chapters;
}

std::vector<ManualPlace> search_manual(const QStringList& words) {
    std::multimap<std::pair<qsizetype, qsizetype>, ManualPlace, std::greater<>> ranked;
    for (const ManualSection& section : all_sections()) {
        if (const auto relevance = relevance_of(section, words)) {
            ranked.emplace(*relevance, section.place);
        }
    }
    std::vector<ManualPlace> places;
    places.reserve(ranked.size());
    for (const auto& [relevance, place] : ranked) {
        places.push_back(place);
    }
    return places;
}

} // namespace verbena
