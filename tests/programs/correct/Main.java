/* Dijkstra with a PriorityQueue, the highest cell first among ties.
 * verdict: ok
 */
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DOWN = {-1, 0, 1, 0}, RIGHT = {0, 1, 0, -1};
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final StringBuilder out = new StringBuilder();
    static int rows, cols;
    static char[] maze;
    static int[] before;

    static int monster(int cell) {
        return maze[cell] == '.' ? 0 : maze[cell] - '0';
    }

    static int search() {
        before = new int[rows * cols];
        Arrays.fill(before, 1, before.length, -1);
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        queue.add(9999);
        while (!queue.isEmpty()) {
            int key = queue.poll(), time = key / 10000, at = 9999 - key % 10000;
            if (at == rows * cols - 1)
                return time;
            for (int way = 0; way < 4; way++) {
                int row = at / cols + DOWN[way], col = at % cols + RIGHT[way], to = row * cols + col;
                if (row < 0 || row >= rows || col < 0 || col >= cols)
                    continue;
                if (maze[to] != 'X' && before[to] < 0) {
                    before[to] = at;
                    queue.add((time + 1 + monster(to)) * 10000 + 9999 - to);
                }
            }
        }
        return -1;
    }

    static StringBuilder place(int cell) {
        return out.append('(').append(cell / cols).append(',').append(cell % cols).append(')');
    }

    static void printRoute(int time) {
        out.append("It takes ").append(time);
        out.append(" seconds to reach the target position, let me show you the way.\n");
        ArrayDeque<Integer> route = new ArrayDeque<>();
        for (int at = rows * cols - 1; at != 0; at = before[at])
            route.push(at);
        int second = 1;
        for (int to : route) {
            out.append(second++).append("s:");
            place(before[to]).append("->");
            place(to).append('\n');
            for (int left = monster(to); left > 0; left--) {
                out.append(second++).append("s:FIGHT AT ");
                place(to).append('\n');
            }
        }
    }

    public static void main(String[] args) throws IOException {
        for (String line; (line = in.readLine()) != null; out.setLength(0)) {
            StringTokenizer size = new StringTokenizer(line);
            rows = Integer.parseInt(size.nextToken());
            cols = Integer.parseInt(size.nextToken());
            maze = new char[rows * cols];
            for (int row = 0; row < rows; row++)
                in.readLine().getChars(0, cols, maze, row * cols);
            int time = search();
            if (time < 0)
                out.append("God please help our poor hero.\n");
            else
                printRoute(time);
            System.out.print(out.append("FINISH\n"));
        }
    }
}
