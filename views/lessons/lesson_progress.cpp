#include "views/lessons/lesson_progress.h"

#include <QSettings>
#include <QUrl>

namespace schedlab {
namespace {

QString lessonKey(const QString& title, const QString& field) {
    return "lessons/" + QUrl::toPercentEncoding(title) + '/' + field;
}

} // namespace

LessonProgress lessonProgress(const QString& title) {
    const QSettings settings;
    return {settings.value(lessonKey(title, "step")).toUInt(), settings.value(lessonKey(title, "finished")).toBool()};
}

void saveLessonProgress(const QString& title, LessonProgress progress) {
    QSettings settings;
    settings.setValue(lessonKey(title, "step"), static_cast<uint>(progress.step));
    settings.setValue(lessonKey(title, "finished"), progress.isFinished);
}

void forgetLessonProgress() {
    QSettings().remove("lessons");
}

} // namespace schedlab
