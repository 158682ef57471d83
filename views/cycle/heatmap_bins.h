#pragma once

#include "views/cycle/matrix.h"

namespace schedlab {

/// Shrinks one column of the matrix to `bins` values, and gives for each the row that stands for it.
/// That is the row least like the rest of the column, never an average, so one outlier among thousands still shows.
std::vector<int> representativeRows(const Matrix& matrix, const MatrixColumn& column, int bins);

} // namespace schedlab
