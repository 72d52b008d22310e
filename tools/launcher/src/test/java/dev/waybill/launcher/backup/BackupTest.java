package dev.waybill.launcher.backup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.launcher.Homes;
import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Endpoint;
import dev.waybill.servers.Home;
import dev.waybill.servers.Ports;
import dev.waybill.servers.PrivateFiles;
import dev.waybill.servers.ScratchHome;
import dev.waybill.servers.postgres.Databases;
import dev.waybill.servers.postgres.Postgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** One backup of a PostgreSQL that is being written to, and what becomes of it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class BackupTest {

    private static final String TIMELINE = "select timeline_id from pg_control_checkpoint()";

    private final ScratchHome scratch = new ScratchHome();
    private final Home shop = home("shop");
    private final Plan plan = new Plan(Map.of(Part.POSTGRES, List.of(Ports.free())), Map.of());
    private final Path backup = scratch.home().root().resolve("shop.backup");

    @BeforeAll
    void backUpWhileWriting() {
        plan.write(shop);
        PrivateFiles.write(shop.root().resolve(Homes.OWN_SETTINGS), "waybill.carrier: own-fleet\n");
        scratch.own(new Postgres(shop, plan.endpoint(Part.POSTGRES))).start();
        for (var database : List.of("orders", "delivery")) {
            new Databases(plan.endpoint(Part.POSTGRES)).createIfAbsent(database);
            ask(plan, database, "create table steps as select 1 as n; select 1");
        }
        var taking = CompletableFuture.runAsync(() -> new TakeBackup(shop, plan).into(backup));
        while (!taking.isDone()) {
            ask(plan, "orders", "update steps set n = n + 1 returning n");
            ask(plan, "delivery", "update steps set n = n + 1 returning n");
        }
        taking.join();
    }

    @AfterAll
    void stop() {
        scratch.close();
    }

    @Test
    void a_restored_home_has_both_databases_as_of_one_instant_on_a_new_timeline() throws IOException {
        var home = home("restored");

        var restored = new RestoreHome(home).from(new BackupFile(backup));
        scratch.own(new Postgres(home, restored.endpoint(Part.POSTGRES))).start();

        int ordered = ask(restored, "orders", "select n from steps");
        assertThat(ordered).isGreaterThan(1);
        assertThat(ask(restored, "delivery", "select n from steps")).isBetween(ordered - 1, ordered);
        assertThat(ask(restored, "orders", TIMELINE)).isGreaterThan(ask(plan, "orders", TIMELINE));
        assertThat(Plan.read(home).orElseThrow().secrets()).isEqualTo(plan.secrets());
        assertThat(home.root().resolve(Homes.OWN_SETTINGS)).hasContent("waybill.carrier: own-fleet");
        assertThat(Files.getPosixFilePermissions(backup)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void neither_command_overwrites_what_is_not_its_own() {
        var notes = PrivateFiles.write(scratch.home().root().resolve("notes.txt"), "mine");

        assertThatThrownBy(() -> new RestoreHome(shop).from(new BackupFile(backup)))
                .hasMessageContaining("is not empty");
        assertThatThrownBy(() -> new TakeBackup(shop, plan).into(notes)).hasMessageContaining("is not a backup");
        assertThat(notes).hasContent("mine");
    }

    @Test
    void a_damaged_backup_is_refused_and_leaves_the_home_empty() throws IOException {
        var home = home("damaged");
        byte[] bytes = Files.readAllBytes(backup);
        var cut = Files.write(backup.resolveSibling("cut"), Arrays.copyOf(bytes, bytes.length / 2));
        Arrays.fill(bytes, 4_000, 8_000, (byte) 1);
        var spoilt = Files.write(backup.resolveSibling("spoilt"), bytes);

        assertThatThrownBy(() -> new BackupFile(cut)).hasMessageContaining("cut short");
        assertThatThrownBy(() -> new RestoreHome(home).from(new BackupFile(spoilt)))
                .hasMessageContaining("is damaged");
        assertThat(home.root().toFile().list()).containsExactly("run");
    }

    @Test
    void a_foreign_file_is_refused() throws IOException {
        String ours = new String(Manifest.now(false).content().readAllBytes(), UTF_8);

        assertThatThrownBy(() -> new BackupFile(zip(Map.of("photo.jpg", "")))).hasMessageContaining("not a backup");
        assertThatThrownBy(() -> new BackupFile(zip(Map.of(Manifest.ENTRY, ours + "format=2"))))
                .hasMessageContaining("a newer Waybill");
        assertThatThrownBy(() -> new BackupFile(zip(Map.of(Manifest.ENTRY, ours + "platform=Plan 9"))))
                .hasMessageContaining("taken on Plan 9");
        var escaping = new BackupFile(zip(Map.of(Manifest.ENTRY, ours, "../../escaped", "")));
        assertThatThrownBy(() -> new RestoreHome(home("foreign")).from(escaping))
                .hasMessageContaining("outside the home");
    }

    private Path zip(Map<String, String> entries) throws IOException {
        var file = Files.createTempFile(scratch.home().root(), "other", ".zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (var entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return file;
    }

    private Home home(String name) {
        return new Home(scratch.home().root().resolve(name));
    }

    /** The number that the last statement returns. */
    private static int ask(Plan plan, String database, String sql) {
        var server = plan.endpoint(Part.POSTGRES);
        try (var connection = DriverManager.getConnection(server.jdbcUrl(database), Endpoint.USER, server.password());
                var statement = connection.createStatement()) {
            if (!statement.execute(sql)) {
                statement.getMoreResults();
            }
            var rows = statement.getResultSet();
            rows.next();
            return rows.getInt(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
