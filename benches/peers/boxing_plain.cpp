// A plain Paper Boxing solver to time pennyclip against: one thread, recursion, and tables filled on demand.
// Prints the value of a match from its first move.
//
//   boxing_plain RULES N1 ... N15 M1 ... M15
//
// RULES is any word; "knockdowns" and "knockouts" within it count. The numbers run row by row after START.
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <unordered_map>
#include <vector>

namespace {

const int TRAPPED = 0, NO_CELL = 16, DECISIVE = 90, STORED_ZERO = 128;

struct Move {
  int cell, outlook;
};

// Walks with the same next steps and the same cells within reach share an outlook.
std::vector<std::vector<Move>> outlooks = {{{NO_CELL, TRAPPED}}};
std::unordered_map<uint32_t, int> outlook_ids;

int swings[2][17][17];  // By player, own cell and the other's cell.
uint8_t *guarantees[2];
std::unordered_map<uint64_t, double> values;

unsigned spread(unsigned cells) {
  unsigned wide = cells | (cells & 0x7777) << 1 | (cells & 0xeeee) >> 1;
  return wide | wide << 4 | wide >> 4;
}

int outlook_at(int cell, unsigned unvisited) {
  unsigned steps = spread(1u << cell) & unvisited, within = steps;
  if (steps == 0) return TRAPPED;
  while ((spread(within) & unvisited) != within) within = spread(within) & unvisited;
  uint32_t key = steps << 16 | within;
  if (!outlook_ids.count(key)) {
    std::vector<Move> moves;
    for (int to = 1; to < 16; to++)
      if (steps & 1u << to) moves.push_back({to, outlook_at(to, within ^ 1u << to)});
    outlook_ids[key] = outlooks.size();
    outlooks.push_back(moves);
  }
  return outlook_ids[key];
}

int signum(int n) { return n > 0 ? 1 : n < 0 ? -1 : 0; }

// The further margin that a player can force while showing each move first.
int guarantee(int player, int own, int other) {
  if (own == TRAPPED && other == TRAPPED) return 0;
  uint8_t &stored = guarantees[player][own * outlooks.size() + other];
  if (stored == 0) {
    int most = -STORED_ZERO;
    for (Move move : outlooks[own]) {
      int least = STORED_ZERO;
      for (Move reply : outlooks[other]) {
        int margin = swings[player][move.cell][reply.cell];
        if (std::abs(margin) != DECISIVE) margin += guarantee(player, move.outlook, reply.outlook);
        least = std::min(least, margin);
        if (least <= most) break;
      }
      most = std::max(most, least);
    }
    stored = most + STORED_ZERO;
  }
  return stored - STORED_ZERO;
}

using Table = std::array<std::array<double, 9>, 9>;

// A saddle point if there is one, or else the simplex method with Bland's rule.
double game_value(Table &table, int rows, int columns) {
  double maximin = -1, minimax = 1, highest[8];
  std::fill_n(highest, columns, -1.0);
  for (int r = 0; r < rows; r++) {
    double lowest = 1;
    for (int c = 0; c < columns; c++) {
      lowest = std::min(lowest, table[r][c]);
      highest[c] = std::max(highest[c], table[r][c]);
    }
    maximin = std::max(maximin, lowest);
  }
  for (int c = 0; c < columns; c++) minimax = std::min(minimax, highest[c]);
  if (minimax <= maximin + 1e-12) return maximin;

  int basic[8], nonbasic[8];
  for (int r = 0; r <= rows; r++)
    for (int c = 0; c <= columns; c++)
      table[r][c] = r < rows && c < columns ? table[r][c] + 2 : (r < rows) - (c < columns);
  for (int i = 0; i < 8; i++) nonbasic[i] = i, basic[i] = 8 + i;
  while (true) {
    int in = -1, out = -1;
    for (int c = 0; c < columns; c++)
      if (table[rows][c] < -1e-11 && (in < 0 || nonbasic[c] < nonbasic[in])) in = c;
    if (in < 0) return 1 / table[rows][columns] - 2;
    auto ratio = [&](int r) { return table[r][columns] / table[r][in]; };
    for (int r = 0; r < rows; r++) {
      if (table[r][in] < 1e-9) continue;
      double excess = out < 0 ? -1 : ratio(r) - ratio(out);
      if (excess < -1e-13 || (excess < 1e-13 && basic[r] < basic[out])) out = r;
    }
    double scale = 1 / table[out][in];
    table[out][in] = 1;
    for (int c = 0; c <= columns; c++) table[out][c] *= scale;
    for (int r = 0; r <= rows; r++) {
      if (r == out) continue;
      double factor = table[r][in];
      table[r][in] = 0;
      for (int c = 0; c <= columns; c++) table[r][c] -= factor * table[out][c];
    }
    std::swap(basic[out], nonbasic[in]);
  }
}

double match_value(int first, int second, int lead) {
  int worst = signum(lead + guarantee(0, first, second));
  if (worst == 1 || worst == signum(lead - guarantee(1, second, first))) return worst;
  uint64_t key = uint64_t(first) << 32 | second << 8 | (lead + STORED_ZERO);
  auto found = values.find(key);
  if (found != values.end()) return found->second;
  Table table;
  int rows = outlooks[first].size(), columns = outlooks[second].size();
  for (int r = 0; r < rows; r++) {
    for (int c = 0; c < columns; c++) {
      Move a = outlooks[first][r], b = outlooks[second][c];
      int swing = swings[0][a.cell][b.cell];
      table[r][c] = std::abs(swing) == DECISIVE ? signum(swing) : match_value(a.outlook, b.outlook, lead + swing);
    }
  }
  return values[key] = game_value(table, rows, columns);
}

}  // namespace

int main(int count, char **words) {
  if (count != 32) {
    std::fputs("usage: boxing_plain RULES N1 ... N15 M1 ... M15\n", stderr);
    return 2;
  }
  auto has = [&](const char *rule) { return std::string(words[1]).find(rule) != std::string::npos; };
  auto number = [&](int player, int cell) { return cell % NO_CELL ? std::atoi(words[1 + 15 * player + cell]) : 0; };
  for (int a = 0; a <= NO_CELL; a++) {
    for (int b = 0; b <= NO_CELL; b++) {
      int high = std::max(number(0, a), number(1, b)), low = std::min(number(0, a), number(1, b)), size = 1;
      if (has("knockdowns") && high - low >= 10) size = 2;
      if (has("knockouts") && high == 15 && low == 1) size = DECISIVE;
      swings[0][a][b] = size * signum(number(0, a) - number(1, b));
      swings[1][b][a] = -swings[0][a][b];
    }
  }
  int start = outlook_at(0, 0xfffe);
  for (uint8_t *&table : guarantees) table = static_cast<uint8_t *>(std::calloc(outlooks.size(), outlooks.size()));
  std::printf("%.9f\n", match_value(start, start, 0));
}
