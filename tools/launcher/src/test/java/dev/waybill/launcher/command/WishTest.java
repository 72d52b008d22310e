package dev.waybill.launcher.command;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.waybill.launcher.Part;
import dev.waybill.launcher.Plan;
import dev.waybill.servers.Home;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WishTest {

    private static final Home HOME = new Home(Path.of("shop"));
    private static final Optional<Plan> ON_RABBITMQ = made(Part.POSTGRES, Part.RABBITMQ, Part.REDIS);
    private static final Optional<Plan> EMBEDDED = made(Part.POSTGRES);

    @Test
    void a_new_installation_runs_embedded_only_if_asked_or_if_a_server_cannot_be_had() {
        assertThat(up().parts(HOME, Optional.empty(), Optional::empty)).contains(Part.RABBITMQ, Part.REDIS);
        assertThat(up().parts(HOME, Optional.empty(), WishTest::noBroker)).doesNotContain(Part.RABBITMQ, Part.REDIS);
        assertThat(up("embedded").parts(HOME, Optional.empty(), () -> {
                    throw new AssertionError("It must not fetch what it will not use");
                }))
                .containsExactly(Part.POSTGRES, Part.ORDER_SERVICE, Part.DELIVERY_SERVICE, Part.DASHBOARD);
    }

    @Test
    void an_installation_never_changes_its_transport_unasked() {
        assertThat(up().parts(HOME, EMBEDDED, Optional::empty)).doesNotContain(Part.RABBITMQ);
        assertThatThrownBy(() -> up("embedded").parts(HOME, ON_RABBITMQ, Optional::empty))
                .hasMessageContaining("--switch-transport");
        assertThatThrownBy(() -> up().parts(HOME, ON_RABBITMQ, WishTest::noBroker))
                .hasMessageContaining("RabbitMQ is not installed");
    }

    @Test
    void it_changes_either_way_when_asked() {
        assertThat(up("switch").parts(HOME, EMBEDDED, Optional::empty)).contains(Part.RABBITMQ);
        assertThat(up("switch", "embedded").parts(HOME, ON_RABBITMQ, WishTest::noBroker))
                .doesNotContain(Part.RABBITMQ);
    }

    @Test
    void a_demo_and_a_real_installation_never_share_a_home() {
        assertThatThrownBy(() -> wish(true).parts(HOME, EMBEDDED, Optional::empty))
                .hasMessageContaining("holds a real installation");
        assertThatThrownBy(() -> up().parts(HOME, made(Part.POSTGRES, Part.SANDBOX), Optional::empty))
                .hasMessageContaining("holds a demo");
    }

    private static Optional<String> noBroker() {
        return Optional.of("RabbitMQ is not installed.");
    }

    private static Wish up(String... options) {
        return wish(false, options);
    }

    private static Wish wish(boolean demo, String... options) {
        return new Wish(
                demo,
                demo,
                List.of(options).contains("embedded"),
                List.of(options).contains("switch"));
    }

    private static Optional<Plan> made(Part... parts) {
        return Optional.of(new Plan(Stream.of(parts).collect(toMap(part -> part, part -> List.of(1))), Map.of()));
    }
}
