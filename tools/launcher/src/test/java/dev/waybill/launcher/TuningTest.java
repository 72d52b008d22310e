package dev.waybill.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Command;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TuningTest {

    @ParameterizedTest
    @ValueSource(strings = {"-Xmx128m", "-XX:MaxHeapSize=128m"})
    void a_jvm_starts_with_a_heap_below_the_usual_first_size(String flag) {
        var command = Command.of(Distribution.java());
        command.command().addAll(new Tuning(new Settings(), List.of(flag), true, false).allJvmFlags());
        command.command().addAll(List.of("-XX:+PrintCommandLineFlags", "-version"));

        assertThat(Command.run(command)).contains("-XX:MaxHeapSize=" + 128 * 1024 * 1024);
    }
}
