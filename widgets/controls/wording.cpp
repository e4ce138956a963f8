#include "controls/wording.h"

#include "corpus/shape.h"
#include "document/qt_text.h"
#include "text/language_title.h"

#include <QLocale>
#include <QObject>

namespace verbena {

QString count_text(std::size_t count) {
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(static_cast<qulonglong>(count));
}

QString entries_text(std::size_t count) {
    return QObject::tr("%n entr(y|ies)", nullptr, static_cast<int>(count));
}

QString triples_text(std::size_t count) {
    return QObject::tr("%n triple(s)", nullptr, static_cast<int>(count));
}

QString language_text(std::string_view tag) {
    return to_qt(language_title(tag));
}

QString subset_text(Subset subset) {
    switch (subset) {
    case Subset::train:
        return QObject::tr("Train");
    case Subset::dev:
        return QObject::tr("Dev");
    case Subset::test:
        return QObject::tr("Test");
    case Subset::unassigned:
        break;
    }
    return QObject::tr("Unassigned");
}

QString category_text(std::string_view category) {
    return category.empty() ? QObject::tr("No category") : to_qt(category);
}

QString metric_text(MetricKind metric) {
    // The others are names.
    return metric == MetricKind::coverage ? QObject::tr("Coverage") : to_qt(title_of(metric));
}

QString duration_text(double seconds) {
    const int minutes = qRound(seconds / 60);
    if (seconds < 60) {
        return QObject::tr("%1 s").arg(qRound(seconds));
    }
    if (minutes < 60) {
        return QObject::tr("%1 min").arg(minutes);
    }
    return QObject::tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

QString time_left_text(double seconds) {
    return QObject::tr("%1 left").arg(duration_text(seconds));
}

QString progress_text(const Progress& progress) {
    const auto amount = [&progress](std::uint64_t count) {
        return progress.unit == Progress::Unit::bytes
                   ? QLocale().formattedDataSize(static_cast<qint64>(count), 0, QLocale::DataSizeSIFormat)
                   : count_text(count);
    };
    QStringList parts{to_qt(progress.activity)};
    if (progress.total > 0) {
        parts.append(QObject::tr("%1 of %2").arg(amount(progress.done), amount(progress.total)));
    }
    if (progress.seconds_left) {
        parts.append(time_left_text(*progress.seconds_left));
    }
    return parts.join(u" · ");
}

QString entry_title(const Entry& entry) {
    return entry.triples.empty() ? QObject::tr("No triples") : to_qt(with_spaces(main_subject(entry.triples)));
}

} // namespace verbena
