// The translators' files, as tests read and write them.
#pragma once

#include "base/files.h"

#include <QStringList>

#include <vector>

namespace verbena {

struct TsMessage {
    QString context;
    QString source;
    QString comment;
    bool is_plural = false;
    bool is_finished = false;
    /// One, unless it is a plural.
    QStringList forms;
};

/// A file or folder of the repository.
fs::path source_path(const fs::path& name);

std::vector<TsMessage> read_ts(const QString& language);

/// Writes `messages` as a .ts file beside `qm`, and has lrelease compile it.
void release_ts(const std::vector<TsMessage>& messages, const QString& language, const fs::path& qm);

/// Whether the text is a key sequence, which is marked for translation but rarely needs one.
bool is_shortcut(const QString& text);

} // namespace verbena
