package dev.dnet.report;

import dev.dnet.dsl.program.Input;
import dev.dnet.dsl.program.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** The SHA-256 of a file that a report rests on, in hexadecimal, as {@code sha256sum} prints it. */
public record InputHash(Path file, String sha256) {
    /** For a program's own file and each that it reads. One that cannot be read has a diagnostic, and no hash. */
    public static List<InputHash> of(Program program) {
        return Stream.concat(
                        program.source().file().stream(),
                        program.inputs().stream().map(Input::path))
                .distinct()
                .filter(Files::isRegularFile)
                .flatMap(InputHash::of)
                .toList();
    }

    private static Stream<InputHash> of(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            byte[] block = new byte[1 << 14];
            for (int read = in.read(block); read >= 0; read = in.read(block)) {
                digest.update(block, 0, read);
            }
            return Stream.of(new InputHash(file, HexFormat.of().formatHex(digest.digest())));
        } catch (IOException e) {
            return Stream.empty();
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has SHA-256", e);
        }
    }
}
