#include "views/cycle/heatmap_bins.h"

#include <cmath>

namespace schedlab {

std::vector<int> representativeRows(const Matrix& matrix, const MatrixColumn& column, int bins) {
    const int rows = matrix.rowCount();
    std::vector<MatrixCell> cells;
    cells.reserve(rows);
    std::array<int, static_cast<std::size_t>(MatrixCell::Kind::Reason) + 1> countOfKind{};
    std::vector<std::int64_t> scores;
    for (int row = 0; row < rows; ++row) {
        const MatrixCell& cell = cells.emplace_back(matrix.cell(matrix.node(row), column));
        ++countOfKind[static_cast<std::size_t>(cell.kind)];
        if (cell.isScore())
            scores.push_back(cell.value);
    }
    const auto middle = scores.begin() + std::ssize(scores) / 2;
    std::nth_element(scores.begin(), middle, scores.end());
    const std::int64_t median = scores.empty() ? 0 : *middle;

    // A score that is off the median beats any cell without one; among the others the rarest kind wins.
    const auto oddness = [&](const MatrixCell& cell) {
        return std::pair(cell.isScore() ? std::abs(cell.value - median) : 0,
                         -countOfKind[static_cast<std::size_t>(cell.kind)]);
    };
    std::vector<int> chosen(bins, -1);
    for (int row = 0; row < rows; ++row) {
        int& best = chosen[static_cast<std::int64_t>(row) * bins / rows];
        if (best < 0 || oddness(cells[row]) > oddness(cells[best]))
            best = row;
    }
    return chosen;
}

} // namespace schedlab
