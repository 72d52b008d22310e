package dev.waybill.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** Other people's data, which is not part of this repository. */
public final class SampleData {

    private SampleData() {}

    /** One set of samples. Skips the calling test when no folder of samples was named. */
    public static Path folder(String name) {
        var samples = System.getProperty("waybill.data", "");
        assumeFalse(samples.isBlank(), "Needs the outside samples '" + name + "': ./waybill test --data FOLDER");
        var folder =
                Path.of(System.getProperty("waybill.root", "")).resolve(samples).resolve(name);
        assertThat(folder).isDirectory();
        return folder;
    }
}
