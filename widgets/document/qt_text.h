// Core's text in Qt's terms, and back.
#pragma once

#include "base/message.h"

#include <QFile>
#include <QString>

#include <filesystem>
#include <string_view>

namespace verbena {

inline QString to_qt(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// The message in the window's language. A flag in brackets, such as ` (--lang)`, is for the command line and is left
/// out.
QString to_qt(const Message& message);

inline QString path_text(const std::filesystem::path& path) {
    return QFile::decodeName(path.c_str());
}

inline std::filesystem::path to_path(const QString& text) {
    return QFile::encodeName(text).toStdString();
}

/// For tooltips, which Qt reads as HTML if they look like it: users' text stays text.
inline QString plain_tooltip(const QString& text) {
    return QStringLiteral("<p style='white-space:pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

} // namespace verbena
