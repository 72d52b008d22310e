package dev.waybill.benchmarks.drill;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.testkit.Scale;
import dev.waybill.testkit.TestServers;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class DrillTest {

    /** At full size, one of every kind of fault. */
    @Test
    void a_short_drill_passes() {
        var drill = new DrillCommand();
        new CommandLine(drill).parseArgs("--seed=1", "--faults=" + Scale.of(8, 27));

        assertThat(TestServers.orSkip(() -> run(drill)))
                .as("the exit status; the violations are in the output")
                .isZero();
    }

    private static int run(DrillCommand drill) {
        try {
            return drill.call();
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }
}
