/* Dijkstra from the goal with std::priority_queue.
 * verdict: ok
 */
#include <cstdio>
#include <cstring>
#include <queue>

struct Node {
    int x, y, t;
    bool operator<(const Node &other) const
    {
        return t > other.t;
    }
};

const int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int n, m;
char g[105][105];
bool seen[105][105];
Node nxt[105][105];

int hp(int x, int y)
{
    return g[x][y] >= '1' && g[x][y] <= '9' ? g[x][y] - '0' : 0;
}

// Searches from the goal, so that nxt leads forwards.
int bfs()
{
    std::priority_queue<Node> q;
    memset(seen, 0, sizeof seen);
    seen[n - 1][m - 1] = true;
    q.push({n - 1, m - 1, hp(n - 1, m - 1)});
    while (!q.empty()) {
        Node cur = q.top();
        q.pop();
        if (cur.x == 0 && cur.y == 0)
            return cur.t;
        for (int d = 0; d < 4; d++) {
            int x = cur.x + dx[d], y = cur.y + dy[d];
            if (x < 0 || x >= n || y < 0 || y >= m || g[x][y] == 'X' || seen[x][y])
                continue;
            seen[x][y] = true;
            nxt[x][y] = cur;
            q.push({x, y, cur.t + 1 + hp(x, y)});
        }
    }
    return -1;
}

void show(int total)
{
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", total);
    for (int x = 0, y = 0, t = 1; t <= total;) {
        Node to = nxt[x][y];
        printf("%ds:(%d,%d)->(%d,%d)\n", t++, x, y, to.x, to.y);
        x = to.x;
        y = to.y;
        for (int i = 0; i < hp(x, y); i++)
            printf("%ds:FIGHT AT (%d,%d)\n", t++, x, y);
    }
}

int main()
{
    while (scanf("%d %d", &n, &m) == 2) {
        for (int i = 0; i < n; i++)
            if (scanf("%100s", g[i]) != 1)
                return 0;
        int total = bfs();
        if (total < 0)
            puts("God please help our poor hero.");
        else
            show(total);
        puts("FINISH");
    }
    return 0;
}
