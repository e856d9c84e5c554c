// A right program as contestants write one, with cin and a heap, for tests/default_times.sh. A
// macro such as -Dboj2178 chooses the problem.
#include <bits/stdc++.h>
using namespace std;

static int n, m;
[[maybe_unused]] static int cases;
static vector<string> grid;

// -1 for a wall.
static int cost_of(char cell)
{
#if defined(boj2178)
    return cell == '1' ? 1 : -1;
#elif defined(poj2312)
    return cell == 'S' || cell == 'R' ? -1 : 1 + (cell == 'B');
#elif defined(cses1193) || defined(hdu1242)
    return cell == '#' ? -1 : 1 + (cell == 'x');
#else
    return cell - '0';
#endif
}

static int find_cell(char mark, int otherwise)
{
    for (int r = 0; r < n; r++)
        if (grid[r].find(mark) != string::npos)
            return r * m + (int)grid[r].find(mark);
    return otherwise;
}

// Returns the time of the first goal that is reached, and its moves.
static pair<int, string> best_route(int start, int start_time, function<bool(int)> is_goal)
{
    vector<int> time(n * m, -1), way(n * m);
    const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    priority_queue<pair<int, int>> heap;
    for (heap.push({-(time[start] = start_time), start}); !heap.empty();) {
        int at = heap.top().second;
        heap.pop();
        if (is_goal(at)) {
            string moves;
            for (int back = at; back != start; back -= dr[way[back]] * m + dc[way[back]])
                moves += "DURL"[way[back]];
            return {time[at], string(moves.rbegin(), moves.rend())};
        }
        for (int k = 0; k < 4; k++) {
            int r = at / m + dr[k], c = at % m + dc[k];
            if (r < 0 || c < 0 || r >= n || c >= m || cost_of(grid[r][c]) < 0 ||
                time[r * m + c] >= 0)
                continue;
            way[r * m + c] = k;
            heap.push({-(time[r * m + c] = time[at] + cost_of(grid[r][c])), r * m + c});
        }
    }
    return {-1, ""};
}

[[maybe_unused]] static void read_grid()
{
    grid.assign(n, string(m, ' '));
    for (auto &row : grid)
        for (char &cell : row)
            cin >> cell;
}

[[maybe_unused]] static int corner_to_corner(bool pays_start)
{
    return best_route(0, pays_start ? cost_of(grid[0][0]) : 0,
                      [](int at) { return at == n * m - 1; })
        .first;
}

[[maybe_unused]] static pair<int, string> mark_to_mark(char start, char goal)
{
    return best_route(find_cell(start, 0), 0,
                      [goal](int at) { return grid[at / m][at % m] == goal; });
}

int main()
{
#if defined(boj2178)
    cin >> n >> m;
    read_grid();
    cout << corner_to_corner(true) << "\n";
#elif defined(boj1261)
    cin >> m >> n;
    read_grid();
    cout << corner_to_corner(false) << "\n";
#elif defined(boj4485)
    while (cin >> n && (m = n)) {
        read_grid();
        cout << "Problem " << ++cases << ": " << corner_to_corner(true) << "\n";
    }
#elif defined(uva929)
    for (cin >> cases; cases-- > 0 && cin >> n >> m;) {
        read_grid();
        cout << corner_to_corner(true) << "\n";
    }
#elif defined(cses1193)
    cin >> n >> m;
    read_grid();
    auto [time, moves] = mark_to_mark('A', 'B');
    cout << (time < 0 ? "NO" : "YES\n" + to_string(time) + "\n" + moves) << "\n";
#elif defined(hdu1242)
    while (cin >> n >> m) {
        read_grid();
        int time = mark_to_mark('a', 'r').first;
        cout << (time < 0 ? "Poor ANGEL has to stay in the prison all his life." : to_string(time))
             << "\n";
    }
#elif defined(poj2312)
    while (cin >> n >> m && n) {
        read_grid();
        cout << mark_to_mark('Y', 'T').first << "\n";
    }
#else // aoc2021-15
    for (string row; cin >> row;)
        grid.push_back(row);
    n = m = (int)grid.size();
    cout << corner_to_corner(false) << "\n";
#endif
}
