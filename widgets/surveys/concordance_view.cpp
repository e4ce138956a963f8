#include "surveys/concordance_view.h"

#include "browse/distributions.h"
#include "controls/labels.h"
#include "controls/page_parts.h"
#include "controls/text_table.h"
#include "controls/wording.h"
#include "document/qt_text.h"
#include "style/direction.h"

#include <QBoxLayout>
#include <QComboBox>

#include <algorithm>
#include <utility>

namespace verbena {
namespace {

std::string predicate_at_hand(const Document& document) {
    const Entry* entry = document.selected_entry();
    const bool has_triples = entry != nullptr && !entry->triples.empty();
    return document.filter().filters.predicate.value_or(has_triples ? entry->triples.front().predicate : "");
}

QStringList voice_cells(const Voice& voice) {
    return {language_text(voice.language), voice.system ? to_qt(*voice.system) : ConcordanceView::tr("References"),
            voice.wordings.empty() ? QString() : to_qt(voice.wordings.front().text), count_text(voice.lines.size())};
}

QStringList wording_cells(const Voice& voice, std::size_t row) {
    if (row == 0) {
        return {ConcordanceView::tr("Any wording"), count_text(voice.lines.size())};
    }
    const Wording& wording = voice.wordings[row - 1];
    return {to_qt(wording.text), count_text(wording.lines.size())};
}

QStringList line_cells(const ConcordanceLine& line) {
    const std::string_view text = line.text;
    return {QString::number(line.position + 1), to_qt(text.substr(0, line.keyword.begin)).simplified(),
            to_qt(line.keyword.of(text)).simplified(), to_qt(text.substr(line.keyword.end)).simplified()};
}

/// The voice that was being read, or else the first in `language`, or else the first.
int row_to_show(const std::vector<Voice>& voices, const Voice* earlier, const std::string& language) {
    auto found = std::ranges::find_if(voices, [earlier](const Voice& voice) {
        return earlier != nullptr && voice.language == earlier->language && voice.system == earlier->system;
    });
    if (found == voices.end()) {
        found = std::ranges::find(voices, language, &Voice::language);
    }
    return found != voices.end() ? static_cast<int>(found - voices.begin()) : 0;
}

} // namespace

ConcordanceView::ConcordanceView(Document& document)
    : Survey(document),
      predicates_(named(new QComboBox, "concordance_predicate", tr("Predicate"))),
      voices_(named(new TextTable({{.title = tr("Language"), .width = 12},
                                   {.title = tr("Said by"), .width = 16},
                                   {.title = tr("Commonest wording")},
                                   {.title = tr("Texts"), .width = 7, .side = Qt::AlignRight}}),
                    "concordance_voices", tr("Languages and systems"))),
      wordings_(named(new TextTable({{.title = tr("Wording, with X for the subject and Y for the object")},
                                     {.title = tr("Texts"), .width = 7, .side = Qt::AlignRight}}),
                      "concordance_wordings", tr("Wordings"))),
      lines_(named(new TextTable({{.title = tr("Entry"), .width = 7, .side = Qt::AlignRight},
                                  {.title = tr("Before"), .side = Qt::AlignRight},
                                  {.title = tr("Wording"), .width = 30, .side = Qt::AlignHCenter, .is_bold = true},
                                  {.title = tr("After")}}),
                   "concordance_lines", tr("Texts"))),
      predicate_(predicate_at_hand(document)) {
    predicates_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    predicates_->setMinimumContentsLength(22);
    predicates_->setMaxVisibleItems(24);
    predicates_->setToolTip(tr("Type a predicate's first letters to go to it."));
    voices_->setSelectionMode(QAbstractItemView::SingleSelection);
    wordings_->setSelectionMode(QAbstractItemView::SingleSelection);

    auto* tools = new QHBoxLayout;
    tools->setSpacing(12);
    tools->addWidget(predicates_);
    tools->addWidget(summary(), 1);
    QSplitter* choices =
        split_panes({}, Qt::Horizontal, {{.widget = voices_, .share = 55}, {.widget = wordings_, .share = 45}});
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tools);
    column->addWidget(
        split_panes({}, Qt::Vertical, {{.widget = choices, .share = 36}, {.widget = lines_, .share = 64}}), 1);

    connect(predicates_, &QComboBox::activated, this, [this] {
        predicate_ = predicates_->currentText().toStdString();
        outdate();
    });
    connect(voices_, &TextTable::row_chosen, this, &ConcordanceView::show_voice);
    connect(wordings_, &TextTable::row_chosen, this, &ConcordanceView::show_wording);
    connect(lines_, &TextTable::row_opened, this, [this](std::size_t row) { open_entry(listed_.at(row)->entry); });
    for (const TextTable* counts : {voices_, wordings_}) {
        connect(counts, &TextTable::row_opened, this, [this] {
            std::set<EntryId> ids;
            std::ranges::transform(listed_, std::inserter(ids, ids.end()), &ConcordanceLine::entry);
            open_entries({.ids = std::move(ids)});
        });
    }
}

ConcordanceView::Findings ConcordanceView::look_up(const std::string& wanted, const Snapshot& snapshot,
                                                   const Monitor& monitor) {
    Findings findings;
    std::vector<std::string>& predicates = findings.predicates;
    std::ranges::transform(count_predicates(*snapshot.corpus), std::back_inserter(predicates), &Bucket::label);
    if (!predicates.empty()) {
        findings.predicate = std::ranges::count(predicates, wanted) > 0 ? wanted : predicates.front();
        findings.voices = build_concordance(snapshot, {.predicate = findings.predicate}, monitor);
        std::ranges::sort(predicates);
    }
    return findings;
}

void ConcordanceView::compute() {
    start(std::bind_front(&ConcordanceView::look_up, predicate_),
          std::bind_front(&ConcordanceView::show_findings, this));
}

void ConcordanceView::show_findings(Findings findings) {
    const int row = row_to_show(findings.voices, voice_, document().language());
    voice_ = nullptr;
    listed_.clear();
    findings_ = std::make_shared<const Findings>(std::move(findings));

    predicates_->clear();
    for (const std::string& predicate : findings_->predicates) {
        predicates_->addItem(to_qt(predicate));
    }
    predicates_->setCurrentText(to_qt(findings_->predicate));
    summary()->setText(findings_->voices.empty() ? tr("No text says this predicate yet.")
                                                 : tr("Double-click a line to open its entry."));
    lines_->set_rows(0, {});
    wordings_->set_rows(0, {});
    voices_->set_rows(findings_->voices.size(),
                      [owner = findings_](std::size_t index) { return voice_cells(owner->voices[index]); });
    voices_->selectRow(row);
}

void ConcordanceView::show_voice(std::size_t index) {
    voice_ = &findings_->voices.at(index);
    // What comes before a wording may lie at its right.
    lines_->setLayoutDirection(direction_of(voice_->lines.empty() ? QString() : to_qt(voice_->lines.front().text)));
    wordings_->set_rows(voice_->wordings.size() + 1, [owner = findings_, index](std::size_t row) {
        return wording_cells(owner->voices[index], row);
    });
    wordings_->selectRow(0);
}

void ConcordanceView::show_wording(std::size_t row) {
    listed_.clear();
    const auto list = std::back_inserter(listed_);
    if (row == 0) {
        std::ranges::transform(voice_->lines, list, [](const ConcordanceLine& line) { return &line; });
    } else {
        std::ranges::transform(voice_->wordings.at(row - 1).lines, list,
                               [this](std::size_t index) { return &voice_->lines[index]; });
    }
    lines_->set_rows(listed_.size(),
                     [owner = findings_, lines = listed_](std::size_t index) { return line_cells(*lines[index]); });
}

} // namespace verbena
