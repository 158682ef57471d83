// How far the user has come in each lesson, by its title. It is kept in the application's settings.
#pragma once

#include <QString>

namespace schedlab {

struct LessonProgress {
    std::size_t step = 0;
    bool isFinished = false;
};

LessonProgress lessonProgress(const QString& title);
void saveLessonProgress(const QString& title, LessonProgress progress);
void forgetLessonProgress();

} // namespace schedlab
