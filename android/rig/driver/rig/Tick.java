package rig;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;

/**
 * The game's state after one simulation tick: one JSON line of the log that is called the trace.
 */
record Tick(String json) {
    /**
     * The number of bytes that are read from the end of the trace file to find its last whole line.
     * This is more than two lines for any level in these tests.
     */
    private static final int TAIL_BYTES = 32 * 1024;

    static File trace() {
        return new File(Os.folder("external"), "trace.jsonl");
    }

    static Tick first() throws IOException {
        try (BufferedReader lines = Files.newBufferedReader(trace().toPath())) {
            return new Tick(lines.readLine());
        }
    }

    /** The last whole line of the trace, or null if there is none yet. */
    static Tick latest() {
        try (RandomAccessFile file = new RandomAccessFile(trace(), "r")) {
            byte[] tail = new byte[TAIL_BYTES];
            file.seek(Math.max(0, file.length() - TAIL_BYTES));
            String text = new String(tail, 0, Math.max(0, file.read(tail)), StandardCharsets.UTF_8);
            int end = text.lastIndexOf('\n');
            return end < 0
                    ? null : new Tick(text.substring(text.lastIndexOf('\n', end - 1) + 1, end));
        } catch (IOException notYetWritten) {
            return null;
        }
    }

    double seconds() {
        return number("t");
    }

    double number(String key) {
        return Double.parseDouble(text(key));
    }

    boolean flag(String key) {
        return Boolean.parseBoolean(text(key));
    }

    double[] position() {
        return vector("ship", "position");
    }

    /** The ship's heading in degrees, anticlockwise when seen from above. */
    double yaw() {
        return vector("ship", "angles")[1];
    }

    /** Returns the array of numbers at this path in the JSON, or null if the JSON value is null. */
    double[] vector(String... path) {
        String text = text(path);
        return text.equals("null")
                ? null : Arrays.stream(text.split(",")).mapToDouble(Double::parseDouble).toArray();
    }

    /**
     * Returns the text of the JSON value at {@code path}. An array is returned without its
     * brackets.
     */
    private String text(String... path) {
        int start = 0;
        for (String key : path) {
            start = json.indexOf('"' + key + "\":", start);
            Os.require(start >= 0, "the trace has " + key + ": " + json);
            start += key.length() + 3;
        }
        return json.charAt(start) == '['
                ? json.substring(start + 1, json.indexOf(']', start))
                : json.substring(start).split("[,}]", 2)[0];
    }
}
