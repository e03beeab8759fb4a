package dev.dnet.io;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The bytes of a file from {@code start} up to {@code end}, so that threads can read it side by side. */
public record Section(long start, long end) {
    public static final Section WHOLE = new Section(0, Long.MAX_VALUE);

    /** Smaller sections are not worth a thread. */
    private static final long LEAST_BYTES = 2 << 20;

    /** Sections of about equal size that each start just after a line feed. */
    static List<Section> split(Path path, int most) throws IOException {
        long size = Files.size(path);
        long count = Math.min(most, size / LEAST_BYTES);
        List<Section> sections = new ArrayList<>();
        long start = 0;
        for (int i = 1; i < count && start < size; i++) {
            long end = Math.max(start, size / count * i);
            try (InputStream in = new Section(end, size).open(path)) {
                int next;
                do {
                    next = in.read();
                    end++;
                } while (next >= 0 && next != '\n');
            }
            sections.add(new Section(start, end));
            start = end;
        }
        if (start < size || sections.isEmpty()) {
            sections.add(new Section(start, Long.MAX_VALUE));
        }
        return sections;
    }

    InputStream open(Path path) throws IOException {
        InputStream whole = Files.newInputStream(path);
        whole.skipNBytes(start);
        var bounded = new FilterInputStream(whole) {
            private long left = end - start;

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = left == 0 ? -1 : in.read(bytes, offset, (int) Math.min(length, left));
                left -= Math.max(0, count);
                return count;
            }
        };
        // The buffer only ever reads in bulk, which is the one method that is bounded.
        return new BufferedInputStream(bounded, 1 << 16);
    }
}
