package dev.dnet.dsl.program;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** A file that a program reads, as it was at the time. */
public record Input(Path path, long size, FileTime modified) {
    private static final long ABSENT = -1;

    public static Input of(Path path) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            return new Input(path, attributes.size(), attributes.lastModifiedTime());
        } catch (IOException e) {
            return new Input(path, ABSENT, FileTime.fromMillis(0));
        }
    }

    /** Whether the file has since changed, come or gone. */
    public boolean hasChanged() {
        return !equals(of(path));
    }
}
