package dev.waybill.launcher.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.launcher.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsFilesTest {

    @TempDir
    Path folder;

    @Test
    void a_name_that_the_file_has_is_refused_and_one_that_only_starts_alike_is_not() throws IOException {
        var files = holding(new SettingsFiles(List.of()).linesToAppend(key("till-2")));

        assertThatThrownBy(() -> files.linesToAppend(key("till-2")))
                .hasMessageContaining("already has waybill.keys.till-2");
        assertThat(files.linesToAppend(key("till"))).startsWith("waybill.keys.till.role: 'shop'\n");
    }

    @Test
    void the_lines_do_not_run_into_a_last_line_that_has_no_end() throws IOException {
        assertThat(holding("waybill.carrier: easypost").linesToAppend(key("till")))
                .startsWith("\nwaybill.keys");
    }

    private SettingsFiles holding(String text) throws IOException {
        return new SettingsFiles(List.of(Files.writeString(folder.resolve("waybill.yml"), text)));
    }

    private static Settings key(String name) {
        return new Settings().key(name, "shop", "secret");
    }
}
