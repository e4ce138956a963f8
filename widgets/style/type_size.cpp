#include "style/type_size.h"

#include <QApplication>
#include <QFontDatabase>

namespace verbena {
namespace {

constexpr auto scale_property = "type_scale";

QFont at_type_scale(QFont font) {
    const QVariant scale = qApp->property(scale_property);
    if (scale.isValid()) {
        font.setPointSizeF(font.pointSizeF() * scale.toDouble());
    }
    return font;
}

} // namespace

void set_type_scale(double scale) {
    static const QFont usual = QApplication::font();
    qApp->setProperty(scale_property, scale);
    QApplication::setFont(at_type_scale(usual));
}

QFont fixed_font() {
    return at_type_scale(QFontDatabase::systemFont(QFontDatabase::FixedFont));
}

} // namespace verbena
