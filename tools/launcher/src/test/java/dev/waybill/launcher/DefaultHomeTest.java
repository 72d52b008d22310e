package dev.waybill.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.servers.Home;
import dev.waybill.servers.PrivateFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DefaultHomeTest {

    @TempDir
    Path folder;

    private Path outside;

    @BeforeEach
    void a_user_with_no_shop() {
        outside = folder.resolve("share/waybill");
    }

    @Test
    void a_new_shop_outlives_its_version_and_the_next_one_finds_it() {
        install(version("1.1").prepare().root());
        assertThat(folder.resolve("waybill-1.1/.waybill/installation.properties"))
                .exists();

        PrivateFiles.delete(folder.resolve("waybill-1.1"));

        assertThat(Plan.read(version("1.2").find())).isPresent();
    }

    @Test
    void a_home_of_release_1_is_used_where_it_is_even_if_there_is_another() {
        var old = install(folder.resolve("waybill-1.1/.waybill"));
        assertThat(version("1.1").prepare().root()).isEqualTo(old);
        assertThat(outside).doesNotExist();

        install(outside);

        assertThat(version("1.1").prepare().root()).isEqualTo(old);
    }

    @Test
    void no_empty_shop_is_begun_beside_the_home_of_an_earlier_archive() throws IOException {
        var old = install(folder.resolve("waybill-1.0/.waybill"));

        assertThatThrownBy(version("1.1")::prepare)
                .hasMessageContaining("WAYBILL_HOME='%s' ./waybill down && ", old)
                .hasMessageContaining("mv -T '%s' '%s'", old, outside);

        Files.createDirectories(outside.getParent());
        Files.move(old, outside);
        assertThat(Plan.read(version("1.1").prepare())).isPresent();
    }

    @Test
    void settings_that_were_written_without_the_link_join_the_shop_and_replace_none() throws IOException {
        var link = folder.resolve("waybill-1.1/.waybill");
        install(outside);
        PrivateFiles.write(link.resolve(Homes.OWN_SETTINGS), "first");

        assertThat(version("1.1").prepare().root()).isEqualTo(outside);
        assertThat(link).isSymbolicLink();

        Files.delete(link);
        PrivateFiles.write(link.resolve(Homes.OWN_SETTINGS), "second");
        assertThatThrownBy(version("1.1")::prepare).hasMessageContaining("settings in both");
        assertThat(outside.resolve(Homes.OWN_SETTINGS)).hasContent("first");
    }

    @Test
    void a_link_to_another_disk_is_followed_and_nothing_starts_while_that_is_away() throws IOException {
        var disk = folder.resolve("disk/shop");
        var version = version("1.1");
        Files.createSymbolicLink(version.distribution().resolve(".waybill"), disk);

        assertThatThrownBy(version::prepare).hasMessageContaining("which is not there");

        install(disk);
        assertThat(version.prepare().root()).isEqualTo(disk);
    }

    @Test
    void a_copy_that_has_only_run_the_demo_leaves_the_shop_alone() {
        install(version("1.1").prepare().root());
        var demo = new Home(folder.resolve("waybill-1.2/.waybill-demo"));
        assertThat(version("1.2").isMeantBeside(demo)).isTrue();

        install(demo.root());
        assertThat(version("1.2").isMeantBeside(demo)).isFalse();

        version("1.2").prepare();
        assertThat(version("1.2").isMeantBeside(demo)).isTrue();
    }

    private DefaultHome version(String number) {
        return new DefaultHome(PrivateFiles.createFolder(folder.resolve("waybill-" + number)), outside);
    }

    private static Path install(Path home) {
        new Plan(Map.of(), Map.of()).write(new Home(home));
        return home;
    }
}
