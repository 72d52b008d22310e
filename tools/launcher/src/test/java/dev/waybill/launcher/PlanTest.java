package dev.waybill.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import dev.waybill.servers.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanTest {

    @TempDir
    Path folder;

    private final Plan plan = new Plan(Map.of(Part.POSTGRES, List.of(20001), Part.DASHBOARD, List.of(8080)), Map.of());

    @Test
    void a_secret_whose_line_is_deleted_is_made_anew_and_the_rest_is_kept() throws IOException {
        var home = new Home(folder);
        plan.write(home);
        assertThat(Plan.read(home)).contains(plan);

        Files.writeString(Plan.fileIn(home), Files.readString(Plan.fileIn(home)).replaceAll("ADMIN_KEY=.*", ""));
        var next = Plan.read(home).orElseThrow();

        assertThat(next.secret(Plan.Secret.ADMIN_KEY)).isNotEqualTo(plan.secret(Plan.Secret.ADMIN_KEY));
        assertThat(next.endpoint(Part.POSTGRES)).isEqualTo(plan.endpoint(Part.POSTGRES));
    }

    @Test
    void a_home_without_a_key_for_stored_secrets_gets_one_that_every_later_command_uses() throws IOException {
        var home = new Home(folder);
        plan.write(home);
        Files.writeString(Plan.fileIn(home), Files.readString(Plan.fileIn(home)).replaceAll("SECRET_KEY=.*", ""));

        String key = Plan.read(home).orElseThrow().secret(Plan.Secret.SECRET_KEY);

        assertThat(Files.readString(Plan.fileIn(home))).contains("SECRET_KEY=" + key);
        assertThat(Plan.read(home).orElseThrow().secret(Plan.Secret.SECRET_KEY)).isEqualTo(key);
    }
}
