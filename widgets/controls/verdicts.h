// The same signs, words and colours for the fact check's verdicts on every page.
#pragma once

#include "facts/fact_check.h"

#include <QColor>
#include <QString>

namespace verbena {

inline constexpr std::array all_verdicts{Verdict::mentioned, Verdict::missing, Verdict::wrong, Verdict::unsure};

/// `✓`, `✗`, `≠` or `?`, so that colour is never the only sign.
QString verdict_sign(Verdict verdict);
/// Such as `Mentioned`.
QString verdict_title(Verdict verdict);
QString verdict_explanation(Verdict verdict);
QColor verdict_ink(Verdict verdict);

} // namespace verbena
