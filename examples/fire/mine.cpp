// The fewest minutes in which J can leave a burning grid. It passes the sample, and has a bug.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Step {
    int r, c, minute;
};

int main()
{
    int cases, rows, cols;
    cin >> cases;
    while (cases-- && cin >> rows >> cols) {
        vector<string> grid(rows);
        Step fire = {-1, -1, 0}, runner = {};
        for (int r = 0; r < rows; r++) {
            cin >> grid[r];
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 'F')
                    fire = {r, c, 0};
                if (grid[r][c] == 'J')
                    runner = {r, c, 0};
            }
        }
        queue<Step> steps;
        if (fire.r >= 0)
            steps.push(fire);
        steps.push(runner);
        int answer = 0;
        for (; !steps.empty() && !answer; steps.pop()) {
            Step at = steps.front();
            for (int way = 0; way < 4; way++) {
                int r = at.r + (way == 0) - (way == 1), c = at.c + (way == 2) - (way == 3);
                if (r < 0 || c < 0 || r == rows || c == cols) {
                    if (grid[at.r][at.c] == 'J')
                        answer = at.minute + 1;
                } else if (grid[r][c] == '.') {
                    grid[r][c] = grid[at.r][at.c];
                    steps.push({r, c, at.minute + 1});
                }
            }
        }
        cout << (answer ? to_string(answer) : "IMPOSSIBLE") << "\n";
    }
}
