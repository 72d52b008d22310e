package dev.waybill.launcher.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiskTest {

    @ParameterizedTest
    @CsvSource({
        "2000, 20000, ENOUGH",
        "1999, 20000, LOW",
        "10240, 4000000, ENOUGH",
        "255, 1000, LOW",
        "32, 1000, LOW",
        "31, 1000, FULL",
        "0, 0, ENOUGH"
    })
    void it_warns_before_it_is_full(long freeMb, long sizeMb, Disk.Room room) {
        var disk = new Disk(Path.of("shop"), freeMb << 20, sizeMb << 20);

        assertThat(disk.room()).isEqualTo(room);
        assertThat(disk.warning().isEmpty()).isEqualTo(room == Disk.Room.ENOUGH);
    }
}
