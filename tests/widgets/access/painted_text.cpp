#include "painted_text.h"

#include <QPaintEngine>
#include <QPainter>

namespace verbena {
namespace {

class TextRecorder : public QPaintEngine {
public:
    TextRecorder() : QPaintEngine(AllFeatures) {}

    std::vector<PaintedRun> runs;

    void drawTextItem(const QPointF& start, const QTextItem& item) override {
        const QRectF own(start.x(), start.y() - item.ascent(), item.width(), item.ascent() + item.descent());
        const QRect box = state->transform().mapRect(own).toRect();
        const QRegion clip = painter()->hasClipping() ? state->transform().map(painter()->clipRegion()) : box;
        runs.push_back({.text = item.text(), .ink = painter()->pen().color(), .box = box, .shown = clip & box});
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*changed*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*room*/, const QPixmap& /*picture*/, const QRectF& /*part*/) override {}
    using QPaintEngine::drawPolygon;
};

/// Has the size and resolution of a picture of the widget.
class RecordingDevice : public QImage {
public:
    RecordingDevice(const QWidget& widget, TextRecorder& recorder)
        : QImage(widget.size(), Format_Mono), recorder_(&recorder) {}

    QPaintEngine* paintEngine() const override { return recorder_; }
    int devType() const override { return QInternal::CustomRaster; }

private:
    TextRecorder* recorder_;
};

} // namespace

std::vector<PaintedRun> text_painted_by(QWidget& widget) {
    const QRegion in_sight = widget.visibleRegion();
    if (in_sight.isEmpty()) {
        return {};
    }
    TextRecorder recorder;
    RecordingDevice device(widget, recorder);
    widget.render(&device, {}, {}, {});
    for (PaintedRun& run : recorder.runs) {
        run.shown &= in_sight;
    }
    std::erase_if(recorder.runs,
                  [](const PaintedRun& run) { return run.shown.isEmpty() || run.text.trimmed().isEmpty(); });
    return std::move(recorder.runs);
}

} // namespace verbena
