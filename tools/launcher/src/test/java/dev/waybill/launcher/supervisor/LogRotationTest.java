package dev.waybill.launcher.supervisor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogRotationTest {

    private final LogRotation rotation = new LogRotation(4, 2);

    @TempDir
    Path logs;

    @Test
    void a_writer_goes_on_in_the_same_file_and_only_the_latest_text_is_kept() throws IOException {
        try (var part =
                Files.newOutputStream(logs.resolve("part.log"), StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            for (var line : List.of("one\n", "two\n", "three\n", "4\n")) {
                part.write(line.getBytes(UTF_8));
                rotation.applyTo(logs);
            }
        }

        assertThat(logs.toFile().list()).containsOnly("part.log", "part.log.1", "part.log.2");
        assertThat(logs.resolve("part.log")).hasContent("4\n");
        assertThat(logs.resolve("part.log.1")).hasContent("three\n");
        assertThat(logs.resolve("part.log.2")).hasContent("two\n");
    }

    @Test
    void of_a_log_that_grew_unwatched_the_end_is_kept() throws IOException {
        Files.writeString(logs.resolve("part.log"), "a year of lines, and the end");

        rotation.applyTo(logs);

        assertThat(logs.resolve("part.log")).isEmptyFile();
        assertThat(logs.resolve("part.log.1")).hasContent(" the end");
    }

    @Test
    void nothing_is_given_up_when_the_copy_cannot_be_written() throws IOException {
        Files.writeString(logs.resolve("part.log"), "newer");
        Files.writeString(logs.resolve("part.log.1"), "older");
        Files.createDirectory(logs.resolve("part.log.0"));

        assertThatThrownBy(() -> rotation.applyTo(logs)).hasMessageContaining("Cannot rotate");

        assertThat(logs.resolve("part.log")).hasContent("newer");
        assertThat(logs.resolve("part.log.1")).hasContent("older");
    }
}
