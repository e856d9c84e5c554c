// Runs a program's main, and reports its stack on standard error again and again.
package mazebench;

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Method;

public final class MazebenchSampler extends Thread {
    private final PrintStream report = System.err;

    // Many programs work in a thread of their own, for its larger stack, while main waits.
    private static void addStacks(StringBuilder text, boolean running) {
        Thread[] threads = new Thread[64];
        for (int i = enumerate(threads) - 1; i >= 0; i--) {
            if ((threads[i].getState() == State.RUNNABLE) != running)
                continue;
            StackTraceElement[] stack = threads[i].getStackTrace();
            for (int depth = 0; depth < stack.length && depth < 40; depth++)
                if (!stack[depth].getClassName().startsWith("java."))
                    text.append(stack[depth].getFileName()).append(':')
                        .append(stack[depth].getLineNumber()).append('\n');
        }
    }

    @Override
    public void run() {
        try {
            for (;; sleep(4)) {
                StringBuilder text = new StringBuilder("Timeout (as Python words it)\n");
                addStacks(text, true);
                addStacks(text, false);
                report.print(text);
            }
        } catch (InterruptedException stopped) {
            return;
        }
    }

    public static void main(String[] arguments) throws Exception {
        Method main = Class.forName(arguments[0], false, ClassLoader.getSystemClassLoader())
            .getMethod("main", String[].class);
        main.setAccessible(true);
        Thread sampler = new MazebenchSampler();
        System.setErr(new PrintStream(new File("/dev/null")));
        sampler.setDaemon(true);
        sampler.start();
        main.invoke(null, (Object) new String[0]);
    }
}
